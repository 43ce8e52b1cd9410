import type { Translated } from "../language.ts";

export const files: Translated<"files"> = {
  documentFile: "No se puede leer este archivo {kind}. Ábrelo, copia las palabras y pégalas.",
  spreadsheetFile: "No se puede leer este archivo {kind}. Guárdalo como .xlsx o pega las celdas.",
  encodingFile:
    "La codificación daña algunas letras. Elígela abajo, guarda el archivo como CSV UTF-8 o pega las celdas.",
  ankiFile: "Es un paquete de Anki. Expórtalo en Anki como «Notas en texto plano».",
  imageFile: "No se puede leer una imagen. Escribe o pega las palabras.",
  emptyFile: "Este archivo está vacío.",
  unreadableFile: "No se puede leer este tipo de archivo. Copia las palabras y pégalas.",
  notAClassPage: "No es una página de clase. Copia las palabras y pégalas.",
  damagedFile: "Este archivo está dañado. Pide otra copia. Aquí no cambió nada.",
  damagedLink: "El enlace está dañado o cortado. Pide otro. Aquí no cambió nada.",
  newerRelease: "Esto necesita un Unsolved más nuevo. Abre la última versión.",
  cannotOpenLink: "Este enlace no funciona",
  cannotOpenFile: "Esta página de clase no funciona",
};
