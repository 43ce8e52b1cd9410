import type { Translated } from "../language.ts";

export const share: Translated<"share"> = {
  asFile: "Como archivo",
  classPageNote:
    "Un archivo con los juegos y tus palabras. Funciona sin internet, desde un USB o una carpeta compartida.",
  downloadClassPage: "Descargar página de clase",
  downloaded: "Descargada. Se abre con doble clic.",
  needsLink: "Los iPad, los iPhone y algunos Chromebook escolares no abren el archivo. Necesitan el enlace.",
  inLms: "En un LMS",
  inLmsNote: "Para Moodle o Kolibri, que reciben la nota de cada estudiante.",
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

  whatFor: "Para qué es",
  presetEarlyYears: "Primeras letras",
  presetEarlyYearsLine: "Tres juegos suaves: minúsculas, palabras en voz alta y diez fallos.",
  presetPractice: "Práctica",
  presetPracticeLine: "Los tres juegos, con pistas y ayudas. Las palabras falladas vuelven.",
  presetTest: "Examen",
  presetTestLine: "Cada palabra se escribe una vez, sin ayuda. La nota llega al final.",
  presetAltered: "Modificado: la clase recibe tus ajustes de abajo.",
  resetPreset: "Deshacer mis cambios",
  oneGameAtLeast: "Hace falta al menos un juego",
  howManyWords: "Cuántas palabras",
  wholeList: "Toda la lista",
  oneTry: "Un intento por palabra",
  oneTryNote: "Un examen: sin ayudas, lista ni nota hasta el final",
  smallAndAbc: "Minúsculas en orden alfabético",
  strikeOutLetters: "Ocultar letras al subir de nivel",
  shownWithoutVoice:
    "En un dispositivo sin voz, el examen mostrará estas palabras antes de escribirlas: {words}. Añade a cada una una pista o una frase.",
  tooLongForClassroom:
    "Este enlace es demasiado largo para Google Classroom, que admite {most} caracteres. Adjunta allí la página de clase o comparte menos palabras.",
  afterwards: "Después",
  afterwardsNote: "La clase entrega sus resultados y ves quién sabe escribir cada palabra.",
  toClassResults: "Resultados de la clase",

  classSettings: "Juegos y ajustes",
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
