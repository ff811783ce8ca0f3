import { FolderOpen } from "lucide";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal, ScenarioError } from "../../../sim/errors.ts";
import { parseWith } from "../../../sim/parse.ts";
import { inLanguage, t } from "../../../ui/i18n.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import type { PageProps } from "../../shell/pages.ts";
import { unpackLink } from "./link.ts";
import { matchup, matchupOf } from "./matchup.ts";
import { ScenarioProblems } from "./problem-list.tsx";

/** A package is mostly its log, which is never unpacked. A larger file is not read at all. */
const MOST_BYTES = 200_000_000;

const UNREADABLE = {
  ar: "تعذّرت قراءة هذا الملف، أو هو أكبر من 200 ميغابايت.",
  en: "This file could not be read, or is larger than 200 MB.",
};

async function bytesOf(file: File): Promise<Uint8Array> {
  const buffer = file.size <= MOST_BYTES && (await file.arrayBuffer().catch(() => false as const));
  if (!buffer) throw new Refusal(UNREADABLE);
  return new Uint8Array(buffer);
}

/** The page's title, and its ways in: a file, or the link in the address. One that is refused changes nothing. */
export function Opener({ workspace, route }: PageProps): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const [failure, setFailure] = useState<Refusal | ScenarioError | null>(null);
  const open = async (file: string, bytes: Promise<Uint8Array>): Promise<void> => {
    try {
      matchup.value = matchupOf(parseWith(workspace.content.value, await bytes, { file }));
      setFailure(null);
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof ScenarioError)) throw error;
      setFailure(error);
    }
  };
  const link = route.query.get("scenario");
  useEffect(() => {
    // The address would be wrong after the first edit, and a reload would undo that edit.
    if (link !== null) void open("link", unpackLink(link)).then(() => route.setQuery({ scenario: undefined }));
  }, [link]);
  const choose = (input: HTMLInputElement): void => {
    const [file] = input.files ?? [];
    if (file) void open(file.name, bytesOf(file)).then(() => (input.value = ""));
  };
  return (
    <>
      <header class="run-head">
        <h1>{t("run.title")}</h1>
        <Button icon={FolderOpen} onPress={() => chooser.current?.click()}>
          {t("run.open")}
        </Button>
        <input ref={chooser} type="file" hidden onChange={({ currentTarget }) => choose(currentTarget)} />
      </header>
      {failure instanceof ScenarioError && <ScenarioProblems problems={failure.problems} located />}
      {failure instanceof Refusal && (
        <p class="note error" role="alert">
          {inLanguage(failure.text)}
        </p>
      )}
    </>
  );
}
