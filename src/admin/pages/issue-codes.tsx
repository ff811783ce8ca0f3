import { signal } from "@preact/signals";
import { Download, Plus } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { issueBatch, MOST_CODE_DAYS, MOST_CODES, MOST_GIVEN, type IssuedBatch } from "../../net/api/admin-goods.ts";
import { download } from "../../ui/download.ts";
import { t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { codesCsv } from "../codes-csv.ts";
import { ActionDialog, CountEntry, countIn, TextEntry } from "../parts/form.tsx";
import { AdminCard, CopyButton } from "../parts/page.tsx";
import { askRealm } from "../realm.ts";

/** They cannot be asked for again, so they stay until the operator puts them away. */
const fresh = signal<readonly IssuedBatch[]>([]);

addEventListener("beforeunload", (event) => {
  if (fresh.value.length > 0) event.preventDefault();
});

export function FreshCodes(): JSX.Element {
  const save = (issued: IssuedBatch): void =>
    download(`castle-war-codes-${issued.batch}.csv`, new Blob([codesCsv(issued)], { type: "text/csv;charset=utf-8" }));
  return (
    <>
      {fresh.value.map((issued) => (
        <AdminCard key={issued.batch} title={t("admin.codes.fresh", { codes: issued.codes.length })}>
          <p class="note warning" role="alert">
            {t("admin.codes.once")}
          </p>
          <pre class="secret codes" tabIndex={0}>
            {issued.codes.join("\n")}
          </pre>
          <div class="cluster">
            <Button kind="primary" icon={Download} onPress={() => save(issued)}>
              {t("admin.codes.csv")}
            </Button>
            <CopyButton text={issued.codes.join("\n")} />
            <Button onPress={() => (fresh.value = fresh.value.filter((one) => one !== issued))}>
              {t("admin.codes.kept")}
            </Button>
          </div>
        </AdminCard>
      ))}
    </>
  );
}

export function IssueCodes(): JSX.Element {
  const [open, setOpen] = useState(false);
  const [terms, setTerms] = useState({ count: "10", jewels: "100", vipPoints: "", days: "", note: "" });
  const field = (name: keyof typeof terms): { value: string; onChange: (typed: string) => void } => ({
    value: terms[name],
    onChange: (typed) => setTerms({ ...terms, [name]: typed }),
  });
  const issue = async (): Promise<void> => {
    const issued = await askRealm(issueBatch, {
      count: countIn(terms.count),
      jewels: countIn(terms.jewels),
      vipPoints: countIn(terms.vipPoints),
      days: countIn(terms.days) || null,
      note: terms.note,
    });
    fresh.value = [issued, ...fresh.value];
  };
  const title = t("admin.codes.issue");
  return (
    <>
      <Button kind="primary" icon={Plus} onPress={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <ActionDialog title={title} verb={t("admin.codes.issueVerb")} action={issue} onClose={() => setOpen(false)}>
          <div class="entries pairs">
            <CountEntry label={t("admin.codes.count")} least={1} most={MOST_CODES} {...field("count")} />
            <CountEntry label={t("admin.codes.days")} most={MOST_CODE_DAYS} {...field("days")} />
            <CountEntry label={t("admin.codes.jewels")} most={MOST_GIVEN} {...field("jewels")} />
            <CountEntry label={t("admin.codes.vipPoints")} most={MOST_GIVEN} {...field("vipPoints")} />
          </div>
          <TextEntry label={t("admin.codes.note")} {...field("note")} />
        </ActionDialog>
      )}
    </>
  );
}
