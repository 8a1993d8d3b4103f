// A sentence of the server's may begin with a right-to-left name, so most letters decide, not the first.
export function directionOf(text = ""): "ltr" | "rtl" {
  const rightToLeft = text.match(/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/g)?.length ?? 0;
  return rightToLeft > 0 && rightToLeft > (text.match(/\p{L}/gu)?.length ?? 0) * 0.7 ? "rtl" : "ltr";
}
