// The camera, which takes one pupil's QR code after another until it is closed.
import { useRef, useState } from "preact/hooks";
import { t } from "../../languages/tools-text.ts";
import { scan } from "../../platform/camera.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { Receipt } from "./Receipt.tsx";
import { receive } from "./state.ts";

const explanations = { refused: "cameraRefused", missing: "cameraMissing", busy: "cameraBusy" } as const;

export function Scanner({ onClose }: { onClose(): void }) {
  const video = useRef<HTMLVideoElement>(null);
  const [count, setCount] = useState(0);
  const take = async (text: string): Promise<void> => {
    const { added } = await receive([text]);
    setCount((earlier) => earlier + added.length);
  };
  const fault = useAsync(async (signal) => (video.current ? scan(video.current, signal, take) : undefined), []);
  return (
    <Dialog title={t("classScan")} onClose={onClose}>
      {fault ? (
        <p class="problem" role="alert">
          {t(explanations[fault])}
        </p>
      ) : (
        <div class="stack scanner">
          <p>{t("classScanHow")}</p>
          <div class="viewfinder">
            <video ref={video} autoPlay muted playsInline />
            {/* The key makes it pop again for each pupil. */}
            {count > 0 && <b key={count}>✓ {count}</b>}
          </div>
          <Receipt />
        </div>
      )}
    </Dialog>
  );
}
