import type { JSX } from "preact";
import { chooseTheme, dark } from "../state/settings";
import { t } from "../text/text";
import { useApp } from "../ui/app";
import { Fold } from "../ui/controls";
import { lazy } from "../ui/lazy";

const Exercises = lazy(async () => (await import("./exercises/Exercises")).Exercises);

export function Footer(): JSX.Element {
  const { practice } = useApp().workspace.doc.value;
  return (
    <footer>
      {!practice && (
        <Fold id="exercises" title={t("exercises.title")}>
          <Exercises />
        </Fold>
      )}
      <div class="row spread minor">
        {t("app.footer")}
        <button
          type="button"
          id="theme"
          class="quiet"
          aria-pressed={dark.value}
          onClick={() => chooseTheme(dark.value ? "light" : "dark")}
        >
          <span aria-hidden="true">◐</span> {t("app.dark")}
        </button>
      </div>
    </footer>
  );
}
