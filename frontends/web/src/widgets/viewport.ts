const shortScreen = 560;

// An iPhone lays its keyboard over the page, so the page has to fit itself to what is left.
export function followViewport(): () => void {
  const viewport = window.visualViewport;
  if (!viewport) return () => {};
  const root = document.documentElement;
  const fit = () => {
    if (viewport.scale > 1.01) return; // The player has zoomed in, and wants to pan.
    const { height, offsetTop } = viewport;
    root.toggleAttribute("data-short", height < shortScreen);
    root.style.setProperty("--viewport-height", `${height}px`);
    root.style.setProperty("--viewport-top", `${offsetTop}px`);
    root.style.setProperty("--viewport-bottom", `${Math.max(root.clientHeight - height - offsetTop, 0)}px`);
  };
  fit();
  viewport.addEventListener("resize", fit);
  viewport.addEventListener("scroll", fit);
  return () => {
    viewport.removeEventListener("resize", fit);
    viewport.removeEventListener("scroll", fit);
  };
}
