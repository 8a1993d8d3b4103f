function isShown(element: Element): boolean {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
}

// Moves the focus there, unless the player is typing or has a sheet open.
export function offerFocus(element: HTMLElement | null | undefined): void {
  if (!document.activeElement?.closest("input, dialog")) element?.focus({ preventScroll: true });
}

// When the focused button goes away, a screen reader would start again at the top of the page. So the
// focus goes to the first element that is marked `data-refuge`.
export function rescueFocus(root: HTMLElement): () => void {
  let last: Element | null = null;
  const remember = () => {
    last = document.activeElement;
  };
  const observer = new MutationObserver(() => {
    const active = document.activeElement;
    if (!last || (active !== document.body && active !== last) || isShown(last)) return;
    last = null;
    [...root.querySelectorAll<HTMLElement>("[data-refuge]")].find(isShown)?.focus({ preventScroll: true });
  });
  root.addEventListener("focusin", remember);
  observer.observe(root, { childList: true, subtree: true });
  return () => {
    root.removeEventListener("focusin", remember);
    observer.disconnect();
  };
}
