import type { Translated } from "../language.ts";

export const library: Translated<"library"> = {
  noListsYet: "Você ainda não tem listas.",
  duplicate: "Duplicar",
  copyOf: "{title} (cópia)",
  exportCsv: "Exportar CSV",
  delete: "Apagar",
  deleted: "A lista “{title}” foi apagada.",
  cannotDelete: "O armazenamento do navegador está bloqueado: a lista continua lá.",
  undo: "Desfazer",
  backUp: "Baixar backup",
  restore: "Restaurar backup",
  addLists: "Adicionar estas listas",
  restoreNote: "Nenhuma das suas listas será substituída.",
  storageNote: "As listas ficam neste navegador, que pode apagá-las. Faça um backup em Minhas listas.",
  storageFailed:
    "O armazenamento do navegador está cheio ou bloqueado: você perderá as últimas listas ao fechar a página. Faça um backup.",
  unreadableLists: "Listas danificadas ou que precisam de um Unsolved mais novo: {n}. Ficam como estão.",

  newerVersion: "mais recente, salva em {time}",
  olderVersion: "anterior, salva em {time}",
  openedAt: "aberta em {time}",
  hasText: "tem “{text}”",
  withHints: "com ajudas",
  noHints: "sem ajudas",
  withClues: "com dicas",
  noClues: "sem dicas",
  wordsHidden: "palavras ocultas",
};
