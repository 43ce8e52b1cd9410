import type { Translated } from "../language.ts";

export const help: Translated<"help"> = {
  helpBring: "Añade tus palabras",
  helpBringHow: "Escríbelas, pégalas o elige un archivo. Corrige la vista previa y guarda.",
  helpGive: "Dáselas a la clase",
  helpGiveHow:
    "Elige la lista en Inicio y envía el enlace o la página de clase. ¿Un error? Edítala y envíala otra vez: los alumnos conservan su progreso.",
  helpCollect: "Recoge los resultados",
  helpRoom: "Con proyector o en papel",
  helpRoomHow: "Los equipos juegan por turnos en una pantalla. Las fichas se imprimen con sus respuestas.",
  helpKeep: "Conserva tu trabajo",
  helpKeepHow:
    "Safari las borra tras siete días sin visitas. Firefox empieza vacío si mueves el archivo o cambias su nombre.",
};
