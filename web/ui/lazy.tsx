import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Message } from "../engine/saddle";
import { messageOf } from "../text/errors";
import { say, t } from "../text/text";

/** Returns a component whose code is fetched when it is first shown. Until then a line of the given class stands in. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  waiting = "muted",
): (props: Props) => JSX.Element {
  const state = signal<{ Loaded?: ComponentType<Props>; failure?: Message }>({});
  return (props) => {
    useEffect(() => {
      load().then(
        (Loaded) => {
          state.value = { Loaded };
        },
        (error) => {
          state.value = { failure: messageOf(error, "action.failed") };
        },
      );
    }, []);
    const { Loaded, failure } = state.value;
    return Loaded ? <Loaded {...props} /> : <p class={waiting}>{failure ? say(failure) : t("status.wait")}</p>;
  };
}
