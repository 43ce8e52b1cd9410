import type { Translated } from "../language.ts";

export const share: Translated<"share"> = {
  asFile: "Como arquivo",
  classPageNote: "Um arquivo com os jogos e suas palavras. Funciona sem internet, por USB ou pasta compartilhada.",
  downloadClassPage: "Baixar página da turma",
  downloaded: "Pronto. Ela abre com dois cliques.",
  needsLink: "iPads, iPhones e alguns Chromebooks escolares não abrem o arquivo. Precisam do link.",
  asLink: "Como link",
  link: "Link",
  copyLink: "Copiar link",
  copied: "Copiado.",
  copyByHand: "O navegador não conseguiu copiar. Copie daqui:",
  qrCode: "Código QR",
  showLarge: "Mostrar à turma",
  qrTooLarge: "É muito para um código QR. Envie o link ou use a página da turma.",
  linkTooLong: "É muito para um link. Use a página da turma.",
  noAddress:
    "Esta cópia é um arquivo no seu aparelho: um link não funciona em outro. Use a página da turma ou abra o Unsolved em um site.",
  noAddressPhrase:
    "Esta cópia é um arquivo no seu aparelho: um link não funciona em outro. Jogue aqui com alguém ou abra o Unsolved em um site.",
  hiddenNotSecure:
    "As palavras estão ocultas, não protegidas: não aparecem no endereço nem no código, mas é possível decifrá-las. Nenhum servidor as vê.",
  otherWays: "Outras formas",
  downloadPage: "Baixar o Unsolved",

  classSettings: "Jogos e opções",
  games: "Jogos",
  both: "Os dois",
  puzzles: "Desafios de Letras soltas",
  classicStyle: "Clássico: 1–3 palavras",
  startLevel: "Nível inicial",
  allowHints: "Permitir ajudas",
  allowList: "A turma pode ver a lista",
  hangmanTitle: "Nome da Forca",
  moreLists: "Incluir mais listas",

  newPlayer: "Sou outra pessoa",

  includeAllMine: "Incluir todas as minhas listas",
  tooManyLists: "São listas demais. Em uma página da turma ou um link cabem {most}: é preciso dividi-las.",
  listUpdated: "A lista “{title}” foi atualizada. Seu progresso continua.",
  listsUpdated: "Listas atualizadas: {n}. Seu progresso continua.",
  newerListKept: "Você já tem uma versão mais recente de “{title}” e vai jogar com ela.",
};
