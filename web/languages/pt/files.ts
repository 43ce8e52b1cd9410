import type { Translated } from "../language.ts";

export const files: Translated<"files"> = {
  documentFile: "Não é possível ler este arquivo {kind}. Abra-o, copie e cole as palavras.",
  spreadsheetFile: "Não é possível ler este arquivo {kind}. Salve como .xlsx ou cole as células.",
  encodingFile: "A codificação estraga algumas letras. Escolha-a abaixo, salve como CSV UTF-8 ou cole as células.",
  ankiFile: "É um pacote do Anki. No Anki, exporte as notas em texto simples.",
  imageFile: "Não é possível ler uma imagem. Escreva ou cole as palavras.",
  emptyFile: "Este arquivo está vazio.",
  unreadableFile: "Não é possível ler este tipo de arquivo. Copie e cole as palavras.",
  notAClassPage: "Não é uma página da turma. Copie e cole as palavras.",
  damagedFile: "Este arquivo está danificado. Peça outra cópia. Nada mudou aqui.",
  damagedLink: "O link está danificado ou cortado. Peça outro. Nada mudou aqui.",
  newerRelease: "Isto precisa de um Unsolved mais novo. Abra a última versão.",
  cannotOpenLink: "Este link não funciona",
  cannotOpenFile: "Esta página da turma não funciona",
};
