import type { JSX } from "preact";
import type { Options } from "../../engine/options";
import { t } from "../../text/text";
import { useApp } from "../../ui/app";
import { extraOf } from "../../ui/extras";
import { heading, Menu, sentence } from "../../ui/sentence";
import type { Posing } from "../../ui/view";

const PLACES = ["grid", "plane", "degrees"] as const;
const OBJECTIVES = ["worst", "total"] as const;
const METRICS = ["manhattan", "euclid"] as const;

export function Question({ answer }: Posing): JSX.Element {
  const { workspace } = useApp();
  const { options } = workspace.doc.value;
  const objective = options.objective === "total" ? "total" : "worst";
  const metric = options.metric === "euclid" ? "euclid" : "manhattan";
  const inDegrees = (options.coordinates ?? answer?.terms?.coordinates) === "degrees";
  const isOnGrid = metric === "manhattan" && (options.place ?? answer?.center?.place) === "grid";
  const place = inDegrees ? "degrees" : isOnGrid ? "grid" : "plane";
  const placeAs = (chosen: string): Options =>
    chosen === "degrees"
      ? { place: "", coordinates: chosen }
      : { place: chosen, ...(inDegrees && { coordinates: "plane" }) };
  const { weighted } = extraOf(answer, "center", "picture").value ?? {};
  const title = answer?.names?.valueTitle;
  const parts = {
    place: (
      <Menu
        id="place"
        label={t("center.place")}
        words={t(`center.place.${place}`)}
        value={place}
        options={PLACES.filter((name) => name !== "grid" || metric === "manhattan").map((name) => [
          name,
          t(`center.place.option.${name}`),
        ])}
        choose={(chosen) => workspace.setOptions(placeAs(chosen))}
      />
    ),
    objective: (
      <Menu
        id="objective"
        label={t("center.objective")}
        words={t(`center.objective.${objective}`)}
        value={objective}
        options={OBJECTIVES.map((name) => [name, t(`center.objective.option.${name}`)])}
        choose={(name) => workspace.setOptions({ objective: name === "worst" ? "" : name })}
      />
    ),
    metric: (
      <Menu
        id="metric"
        label={t("center.metric")}
        words={t(`center.metric.${metric}`)}
        value={metric}
        options={METRICS.map((name) => [name, t(`center.metric.option.${name}`)])}
        choose={(name) => workspace.setOptions(name === "manhattan" ? { metric: "" } : { metric: name, place: "" })}
      />
    ),
    weights: weighted && (title ? sentence("center.weightedBy", { title: heading(title) }) : t("center.weighted")),
  };
  return <p class="posing">{sentence("center.question", parts)}</p>;
}
