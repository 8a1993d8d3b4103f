import type { Session } from "../client/session";

const longestStem = 16;
const mostTries = 9;

// Gives "Mary-Ann" for "Mary Ann" and "mia2" for a second "mia", or nothing. The server judges each try.
export async function freeNameLike(
  refused: string,
  session: Session,
): Promise<{ name: string; isNumbered: boolean }> {
  const words = refused.replace(/[^\p{L}\p{N}\p{M}\s._-]|\p{Variation_Selector}/gu, "").trim();
  const stem = [...words.replace(/\s+/g, "-")].slice(0, longestStem).join("");
  for (let number = 1; stem !== "" && number <= mostTries; number++) {
    const name = number === 1 ? stem : stem + number;
    if (name !== refused && !(await session.preview(name)).objection) return { name, isNumbered: number > 1 };
  }
  return { name: "", isNumbered: false };
}
