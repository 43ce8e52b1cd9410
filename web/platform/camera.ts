// Reads QR codes through the camera. No picture is kept, and none leaves the page.

export type CameraFault = "refused" | "missing" | "busy";

const millisecondsBetweenLooks = 120;

function faultOf(error: unknown): CameraFault {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "NotAllowedError" || name === "SecurityError") return "refused";
  return name === "NotReadableError" || name === "AbortError" ? "busy" : "missing";
}

async function watch(video: HTMLVideoElement, isOn: () => boolean, onCode: (text: string) => unknown): Promise<void> {
  const { default: decode } = await import("qr/decode.js");
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true });
  const look = (): string | undefined => {
    const { width, height } = Object.assign(canvas, { width: video.videoWidth, height: video.videoHeight });
    try {
      context?.drawImage(video, 0, 0);
      return context ? decode(context.getImageData(0, 0, width, height)) : undefined;
    } catch {
      return undefined; // There is no picture yet, or no code in it.
    }
  };
  let last: string | undefined;
  while (isOn()) {
    const text = look();
    if (text !== undefined && text !== last) await onCode(text);
    last = text ?? last;
    await new Promise((resume) => setTimeout(resume, millisecondsBetweenLooks));
  }
}

/**
 * Shows the camera in `video`, and calls `onCode` for each code that differs from the one before, until `signal` aborts.
 * The camera is then off. Returns the fault if it would not start, or stopped by itself.
 */
export async function scan(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onCode: (text: string) => unknown,
): Promise<CameraFault | undefined> {
  let stream: MediaStream;
  try {
    // A result's code is fine-grained, and the usual 640 pixels would not resolve it.
    stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: 1280 } });
  } catch (error) {
    return faultOf(error);
  }
  const stop = (): void => {
    for (const track of stream.getTracks()) track.stop();
  };
  signal.addEventListener("abort", stop);
  try {
    video.srcObject = stream;
    await watch(video, () => !signal.aborted && stream.active, onCode);
  } finally {
    stop();
  }
  return signal.aborted ? undefined : "busy";
}
