import type { Translated } from "../language.ts";

export const files: Translated<"files"> = {
  documentFile: "Diese Datei ({kind}) ist hier nicht lesbar. Öffne sie, kopiere die Wörter und füge sie ein.",
  spreadsheetFile: "Diese Datei ({kind}) ist hier nicht lesbar. Speichere sie als .xlsx oder füge die Zellen ein.",
  encodingFile:
    "Die Kodierung beschädigt Buchstaben. Wähle sie unten, speichere die Datei als CSV UTF-8 oder füge die Zellen ein.",
  ankiFile: "Das ist ein Anki-Paket. Exportiere in Anki die Notizen als reinen Text.",
  imageFile: "Ein Bild ist hier nicht lesbar. Schreib die Wörter oder füge sie ein.",
  emptyFile: "Diese Datei ist leer.",
  unreadableFile: "Dieser Dateityp ist hier nicht lesbar. Kopiere die Wörter und füge sie ein.",
  notAClassPage: "Das ist keine Klassenseite. Kopiere die Wörter und füge sie ein.",
  damagedFile: "Diese Datei ist beschädigt. Hol dir eine neue Kopie. Hier wurde nichts geändert.",
  damagedLink: "Der Link ist beschädigt oder abgeschnitten. Hol dir einen neuen. Hier wurde nichts geändert.",
  newerRelease: "Das braucht ein neueres Unsolved. Öffne die neueste Version.",
  cannotOpenLink: "Dieser Link funktioniert nicht",
  cannotOpenFile: "Diese Klassenseite funktioniert nicht",
};
