// A camera that sees whatever a test holds up to it.

/** Runs in the page. The picture is tilted and not quite black on white, as a screen held in a hand would be. */
function installCamera() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 });
  const context = canvas.getContext("2d");
  const camera = { streams: [], picture: undefined };
  const draw = () => {
    context.reset();
    context.fillStyle = "#987";
    context.fillRect(0, 0, 1280, 720);
    context.translate(640, 360);
    context.rotate(0.05);
    context.globalAlpha = 0.85;
    if (camera.picture) context.drawImage(camera.picture, -320, -320, 640, 640);
  };
  navigator.mediaDevices.getUserMedia = async () => {
    const stream = canvas.captureStream();
    const timer = setInterval(() => (stream.active ? draw() : clearInterval(timer)), 100);
    camera.streams.push(stream);
    return stream;
  };
  window.fakeCamera = camera;
}

/** Call it once the page has loaded, and before it asks for the camera. */
export async function fakeCamera(page) {
  await page.evaluate(installCamera);
  return {
    /** Holds up a QR code, given as a locator on any page. */
    async show(code) {
      await page.evaluate(
        async (bytes) => {
          window.fakeCamera.picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        },
        [...(await code.screenshot())],
      );
    },
    isOn: () => page.evaluate(() => window.fakeCamera.streams.some((stream) => stream.active)),
  };
}
