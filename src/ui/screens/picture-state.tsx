import type { JSX } from "preact";
import { t } from "../i18n.ts";
import type { ScreenProps } from "../model.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";

/** What stands in for the picture of a room while there is none. */
export function PictureState({ model, actions }: ScreenProps): JSX.Element | null {
  const picture = model.picture.value;
  if (picture === "ready" || picture === "lost") return null;
  if (picture === "loading") {
    return (
      <p class="chip loading" role="status">
        {t("app.loading")}
      </p>
    );
  }
  return (
    <Dialog
      name="message"
      title={t("app.title")}
      footer={
        <>
          <Button onPress={actions.goHome}>{t("app.home")}</Button>
          <Button kind="primary" onPress={() => location.reload()}>
            {t("app.reload")}
          </Button>
        </>
      }
    >
      <p role="alert">{t(`picture.${picture}`)}</p>
    </Dialog>
  );
}
