import { Copy, Share2 } from "lucide";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { partyLink } from "../../../net/api/party.ts";
import { t } from "../../i18n.ts";
import { Button } from "../../widgets/button.tsx";
import type { RequesterProps } from "./requester.tsx";

function QrCode({ text }: { text: string }): JSX.Element {
  const { size, outline } = useMemo(() => {
    const { size, data } = encode(text, { border: 2 });
    return { size, outline: data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : ""))).join("") };
  }, [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("social.party.qr")}>
      <path d={outline} />
    </svg>
  );
}

export function PartyLink({ requester, code }: RequesterProps & { code: string }): JSX.Element {
  const url = partyLink(location.origin + location.pathname, code);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(url);
      requester.tell({ text: t("social.party.copied"), good: true });
    } catch {
      requester.tell({ text: t("social.party.byHand"), good: false });
    }
  };
  // It also rejects when the player closes the sheet.
  const share = (): void => void navigator.share({ text: t("social.party.come"), url }).catch(() => undefined);
  return (
    <div class="party-link">
      <QrCode text={url} />
      <input
        type="text"
        dir="ltr"
        readOnly
        aria-label={t("social.party.link")}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="buttons">
        <Button icon={Copy} onPress={() => void copy()}>
          {t("social.party.copy")}
        </Button>
        {"share" in navigator && <Button icon={Share2} label={t("social.party.share")} onPress={share} />}
      </div>
    </div>
  );
}
