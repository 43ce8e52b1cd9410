// A link as a QR code: always black on white, with the quiet margin that scanners need.
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../languages/tools-text.ts";
import "./QrCode.css";

/** What version 25 holds. Its 117 modules a side still get five pixels each on a projector of 720 lines. */
export const longestScannable = 1273;

export function QrCode({ text }: { text: string }) {
  const { size, path } = useMemo(() => {
    const { data, size } = encode(text, { ecc: "L", border: 4 });
    return {
      size,
      path: data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
    };
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("qrCode")} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
