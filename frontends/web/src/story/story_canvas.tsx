import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language/words";
import { picturesOf } from "../media/pictures";
import type { Point, StoryCanvas } from "../protocol/types";
import type { Session } from "../widgets/session";
import { keepFocus } from "./input";

const mostPixels = 2_000_000;

// A story that does not measure its window draws from the corner, and leaves the rest blank.
function sizeToShow({ size = [1, 1], strokes = [] }: StoryCanvas): Point {
  const drawn = strokes.filter((stroke) => stroke.image || String(stroke.size) !== String(size));
  if (!drawn.some(({ image, at = [0, 0] }) => image && at[0] === 0 && at[1] === 0)) return size;
  const extent = (axis: 0 | 1) =>
    Math.min(
      Math.max(...drawn.map((stroke) => (stroke.at?.[axis] ?? 0) + (stroke.size?.[axis] ?? 0))),
      size[axis],
    );
  return extent(0) > size[0] / 2 ? [extent(0), extent(1)] : size;
}

interface CanvasProps {
  canvas: StoryCanvas;
  wantsClick: boolean;
  session: Session;
}

// This shows the story's graphics window, or its cover.
export function Canvas({ canvas, wantsClick, session }: CanvasProps) {
  const element = useRef<HTMLCanvasElement>(null);
  const pictures = picturesOf(session.client.assets);
  const { strokes = [], alt } = canvas;
  const [width, height] = sizeToShow(canvas);

  // The last picture stays until all of the next is here, so that nothing flickers.
  useLayoutEffect(() => {
    let isWanted = true;
    void Promise.all(strokes.map(({ image }) => (image ? pictures.load(image) : null))).then((sheets) => {
      const context = element.current?.getContext("2d");
      if (!isWanted || !context) return;
      const detail = Math.min(devicePixelRatio, Math.sqrt(mostPixels / width / height));
      context.canvas.width = Math.max(Math.round(width * detail), 1);
      context.canvas.height = Math.max(Math.round(height * detail), 1);
      context.scale(detail, detail);
      context.imageSmoothingQuality = "high";
      strokes.forEach(({ colour = "#000000", at: [x, y] = [0, 0], size: [across, down] = [0, 0] }, index) => {
        const sheet = sheets[index];
        context.fillStyle = colour;
        if (sheet) sheet.draw(context, x, y, across, down);
        else context.fillRect(x, y, across, down);
      });
    });
    return () => {
      isWanted = false;
    };
  }, [pictures.version.value, JSON.stringify(canvas), width, height]);

  // The picture is fitted inside its box. A key presses its middle.
  const click = (event: MouseEvent) => {
    const box = element.current?.getBoundingClientRect();
    if (!box) return;
    const scale = Math.min(box.width / width, box.height / height);
    const place = (pointer: number, middle: number, side: number) =>
      Math.floor(side / 2 + (event.detail === 0 ? 0 : (pointer - middle) / scale));
    const x = place(event.clientX, box.left + box.width / 2, width);
    const y = place(event.clientY, box.top + box.height / 2, height);
    if (x >= 0 && y >= 0 && x < width && y < height) session.send(`@click ${x} ${y} picture`);
  };

  const name = alt ?? t("page.story.picture");
  return (
    <div class="story-canvas" style={{ "--shape": `${width} / ${height}` }}>
      <canvas ref={element} role="img" aria-label={name} />
      {wantsClick && (
        <button
          type="button"
          class="story-target"
          aria-label={t("page.story.click_on", { name })}
          onMouseDown={keepFocus}
          onClick={click}
        />
      )}
    </div>
  );
}
