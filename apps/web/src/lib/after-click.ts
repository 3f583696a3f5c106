/** Does it at once, or after the click that is under way. What it moves could otherwise slip from under the pointer. */
export function afterClick(act: () => void): void {
  if (document.querySelector(":active"))
    addEventListener("mouseup", () => setTimeout(act), { once: true, capture: true });
  else act();
}
