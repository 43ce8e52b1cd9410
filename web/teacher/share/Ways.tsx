// The ways to hand out a packed handout: a link, a class page and an LMS package.
import { useState } from "preact/hooks";
import { t } from "../../languages/tools-text.ts";
import { download } from "../../platform/download.ts";
import { copyOfPage } from "../../platform/page/copy.ts";
import { hostedAddress } from "../../platform/page/data.ts";
import { Button } from "../../ui/Button.tsx";
import { DownloadForLms } from "../../ui/DownloadForLms.tsx";
import { LinkPanel } from "../../ui/LinkPanel.tsx";

interface Props {
  title: string;
  /** Undefined while it is being made. */
  packed: string | undefined;
  /** Waits for it. Undefined if it cannot be made, which Share explains. */
  pack(): Promise<string | undefined>;
}

function AsClassPage({ title, packed, pack }: Props) {
  const [downloaded, setDownloaded] = useState<string>();
  const save = async (): Promise<void> => {
    const handout = await pack();
    if (handout) download(title, "html", await copyOfPage(handout, title));
    setDownloaded(handout);
  };
  return (
    <section class="card">
      <h2>{t("asFile")}</h2>
      <p>{t("classPageNote")}</p>
      <div class="buttons">
        <Button primary={!hostedAddress} icon="download" onClick={save}>
          {t("downloadClassPage")}
        </Button>
      </div>
      <p class="banner" role="status">
        {packed !== undefined && downloaded === packed && t("downloaded")}
      </p>
      <p class="note">{t("needsLink")}</p>
    </section>
  );
}

export function Ways(props: Props) {
  const { title, packed, pack } = props;
  const asLink = (
    <section class="card">
      <h2>{t("asLink")}</h2>
      {packed && <LinkPanel kind="open" packed={packed} title={title} />}
    </section>
  );
  const asClassPage = <AsClassPage {...props} />;
  // A copy with no address cannot make a link, so there the class page comes first.
  const [first, second] = hostedAddress ? [asLink, asClassPage] : [asClassPage, asLink];
  return (
    <div class="columns">
      {first}
      <div class="stack">
        {second}
        <section class="card">
          <h2>{t("inLms")}</h2>
          <p>{t("inLmsNote")}</p>
          <DownloadForLms title={title} pack={pack} />
        </section>
      </div>
    </div>
  );
}
