import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Options } from "../../engine/options";
import { t } from "../../text/text";
import { useApp } from "../../ui/app";
import { OptionField } from "../../ui/controls";
import { extraOf } from "../../ui/extras";
import { heading, Menu, sentence } from "../../ui/sentence";
import type { Posing } from "../../ui/view";

const PLACES = ["grid", "plane", "degrees", "candidates"] as const;
const OBJECTIVES = ["worst", "total"] as const;
const METRICS = ["manhattan", "euclid", "squared"] as const;

export function Question({ answer }: Posing): JSX.Element {
  const { workspace, solving } = useApp();
  const { options } = workspace.doc.value;
  const metric = METRICS.find((name) => name === options.metric) ?? "manhattan";
  const objective = OBJECTIVES.find((name) => name === options.objective) ?? (metric === "squared" ? "total" : "worst");
  const inDegrees = (options.coordinates ?? answer?.terms?.coordinates) === "degrees";
  const isOnGrid = metric === "manhattan" && (options.place ?? answer?.center?.place) === "grid";
  const { weighted, candidates } = extraOf(answer, "center", "picture").value ?? {};
  // The field for candidates is open from when it is asked for, in this document.
  const [listingIn, setListingIn] = useState<{ opening: symbol | undefined }>();
  const listCandidates = (): void => setListingIn({ opening: workspace.opening.value });
  const isListing = Boolean(options.candidates) || (listingIn && listingIn.opening === workspace.opening.value);
  const anywhere = inDegrees ? "degrees" : isOnGrid ? "grid" : "plane";
  const place = isListing || candidates ? "candidates" : anywhere;
  const placeAs = (chosen: string): void => {
    if (chosen === "candidates") listCandidates();
    else setListingIn(undefined);
    const free = { candidates: "", ...(candidates?.some(({ inText }) => inText) && { secondList: "skip" }) };
    const changes: Record<string, Options> = {
      candidates: options.secondList === "skip" ? { secondList: "candidates" } : {},
      degrees: {
        ...free,
        place: "",
        coordinates: "degrees",
        ...(!inDegrees && { metric: options.metric ?? "euclid" }),
      },
    };
    workspace.setOptions(changes[chosen] ?? { ...free, place: chosen, ...(inDegrees && { coordinates: "plane" }) });
  };
  const measureBy = (name: string): void =>
    workspace.setOptions({
      // For a new text on a map the page takes an unset metric for straight lines, so "manhattan" must be named.
      metric: name === "manhattan" && !inDegrees ? "" : name,
      objective: name === "squared" || objective === "total" ? "total" : "",
      ...(name !== "manhattan" && { place: "" }),
    });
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
        choose={placeAs}
      />
    ),
    objective: (
      <Menu
        id="objective"
        label={t("center.objective")}
        words={t(`center.objective.${objective}`)}
        value={objective}
        options={OBJECTIVES.map((name) => [name, t(`center.objective.option.${name}`)])}
        choose={(name) => workspace.setOptions({ objective: name === "worst" && metric !== "squared" ? "" : name })}
      />
    ),
    metric: (
      <Menu
        id="metric"
        label={t("center.metric")}
        words={t(`center.metric.${metric}`)}
        value={metric}
        options={METRICS.map((name) => [name, t(`center.metric.option.${name}`)])}
        choose={measureBy}
      />
    ),
    weights: weighted && (title ? sentence("center.weightedBy", { title: heading(title) }) : t("center.weighted")),
  };
  return (
    <>
      <p class="posing">{sentence("center.question", parts)}</p>
      {isListing && (
        <label for="candidates" class="amounts candidates">
          {t("center.candidates.hint")}
          <OptionField
            option="candidates"
            rows={3}
            aria-invalid={solving.error.value?.field === "candidates"}
            onFocus={listCandidates}
          />
        </label>
      )}
    </>
  );
}
