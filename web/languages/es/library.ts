import type { Translated } from "../language.ts";

export const library: Translated<"library"> = {
  noListsYet: "Aún no tienes listas.",
  duplicate: "Duplicar",
  copyOf: "{title} (copia)",
  exportCsv: "Exportar CSV",
  delete: "Eliminar",
  deleted: "Se eliminó «{title}».",
  cannotDelete: "El almacenamiento del navegador está bloqueado: la lista sigue ahí.",
  undo: "Deshacer",
  backUp: "Descargar copia de seguridad",
  restore: "Restaurar copia de seguridad",
  addLists: "Añadir estas listas",
  restoreNote: "No se reemplaza ninguna de tus listas.",
  storageNote:
    "Las listas quedan en este navegador, que podría borrarlas. Descarga una copia de seguridad en Mis listas.",
  storageFailed:
    "El almacenamiento del navegador está lleno o bloqueado: perderás tus últimas listas al cerrar la página. Descarga una copia de seguridad.",
  unreadableLists: "Listas dañadas o que necesitan un Unsolved más nuevo: {n}. Quedan como están.",

  newerVersion: "más reciente, guardada: {time}",
  olderVersion: "anterior, guardada: {time}",
  openedAt: "abierta: {time}",
  hasText: "tiene «{text}»",
  withHints: "con ayudas",
  noHints: "sin ayudas",
  withClues: "con pistas",
  noClues: "sin pistas",
  wordsHidden: "palabras ocultas",
  hard: "difícil",
  cameByLink: "llegó por enlace",
  yourLists: "Tus listas",
  fromTeacher: "De tu docente",
  builtInLists: "Listas para jugar",
  otherLanguages: "En otros idiomas",
  searchLists: "Buscar",
  noListFound: "Ninguna lista tiene eso en el título.",
};
