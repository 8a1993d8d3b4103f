import { type Language, languageOf, languages } from "../language/packs";
import { language, t } from "../language/words";

interface LanguagePickerProps {
  ofWorld?: readonly string[];
  choose: (code: string) => void;
}

function optionsFor(some: Language[]) {
  return some.map(({ code, name }) => (
    <option key={code} value={code} lang={code} selected={code === language.value}>
      {name}
    </option>
  ));
}

// Each language goes by its own name, so that somebody who cannot read the page can find theirs.
export function LanguagePicker({ ofWorld = [], choose }: LanguagePickerProps) {
  const own = ofWorld.flatMap((code) => languageOf(code) ?? []);
  const others = languages.filter((any) => !own.includes(any));
  return (
    <label class="setting">
      {t("page.language.label")}
      <select onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {optionsFor(own.length > 0 ? own : others)}
        {own.length > 0 && others.length > 0 && (
          <optgroup label={t("page.language.others")}>{optionsFor(others)}</optgroup>
        )}
      </select>
    </label>
  );
}
