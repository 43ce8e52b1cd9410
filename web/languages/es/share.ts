import type { Translated } from "../language.ts";

export const share: Translated<"share"> = {
  asFile: "Como archivo",
  classPageNote:
    "Un archivo con los juegos y tus palabras. Funciona sin internet, desde un USB o una carpeta compartida.",
  downloadClassPage: "Descargar página de clase",
  downloaded: "Descargada. Se abre con doble clic.",
  needsLink: "Los iPad, los iPhone y algunos Chromebook escolares no abren el archivo. Necesitan el enlace.",
  asLink: "Como enlace",
  link: "Enlace",
  copyLink: "Copiar enlace",
  copied: "Copiado.",
  copyByHand: "El navegador no pudo copiarlo. Cópialo de aquí:",
  qrCode: "Código QR",
  showLarge: "Mostrar a la clase",
  qrTooLarge: "Es demasiado para un código QR. Envía el enlace o usa la página de clase.",
  linkTooLong: "Es demasiado para un enlace. Usa la página de clase.",
  noAddress:
    "Esta copia es un archivo de tu dispositivo: un enlace no funciona en otro. Usa la página de clase o abre Unsolved desde un sitio web.",
  noAddressPhrase:
    "Esta copia es un archivo de tu dispositivo: un enlace no funciona en otro. Juega aquí con alguien o abre Unsolved desde un sitio web.",
  hiddenNotSecure:
    "Las palabras están ocultas, no protegidas: no se ven en la dirección ni en el código, pero se pueden descifrar. Ningún servidor las ve.",
  otherWays: "Otras formas",
  downloadPage: "Descargar Unsolved",

  classSettings: "Juegos y ajustes",
  games: "Juegos",
  both: "Los dos",
  puzzles: "Retos de Revoltijo",
  classicStyle: "Clásico: 1–3 palabras",
  startLevel: "Nivel inicial",
  allowHints: "Permitir ayudas",
  allowList: "La clase puede ver la lista",
  hangmanTitle: "Nombre del Ahorcado",
  moreLists: "Incluir más listas",

  newPlayer: "Soy otra persona",

  includeAllMine: "Incluir todas mis listas",
  tooManyLists: "Son demasiadas listas. En una página de clase o un enlace caben {most}: hay que repartirlas.",
  listUpdated: "Se actualizó «{title}». Conservas tu progreso.",
  listsUpdated: "Listas actualizadas: {n}. Conservas tu progreso.",
  newerListKept: "Ya tienes una versión más reciente de «{title}»: jugarás con esa.",
};
