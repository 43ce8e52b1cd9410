// Puts the message that the file is damaged in place of the app. It is in the static HTML, so it needs no chunk.

export function showDamage(): void {
  const message = document.querySelector<HTMLTemplateElement>("#damaged");
  if (message) document.getElementById("app")?.replaceWith(message.content);
}
