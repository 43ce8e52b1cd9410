import type { Translated } from "../language.ts";

export const share: Translated<"share"> = {
  asFile: "Como arquivo",
  classPageNote: "Um arquivo com os jogos e suas palavras. Funciona sem internet, por USB ou pasta compartilhada.",
  downloadClassPage: "Baixar página da turma",
  downloaded: "Pronto. Ela abre com dois cliques.",
  needsLink: "iPads, iPhones e alguns Chromebooks escolares não abrem o arquivo. Precisam do link.",
  inLms: "Num LMS",
  inLmsNote: "Para Moodle ou Kolibri, que recebem a nota de cada estudante.",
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

  whatFor: "Para que serve",
  presetEarlyYears: "Primeiras letras",
  presetEarlyYearsLine: "Três jogos leves: minúsculas, palavras faladas e dez erros.",
  presetPractice: "Treino",
  presetPracticeLine: "Os três jogos, com dicas e ajudas. As palavras erradas voltam.",
  presetTest: "Prova",
  presetTestLine: "Cada palavra é escrita uma vez, sem ajuda. A nota vem no fim.",
  presetAltered: "Alterado: a turma recebe as suas opções abaixo.",
  resetPreset: "Desfazer minhas alterações",
  oneGameAtLeast: "É preciso pelo menos um jogo",
  howManyWords: "Quantas palavras",
  wholeList: "A lista toda",
  oneTry: "Uma tentativa por palavra",
  oneTryNote: "Uma prova: sem ajudas, lista nem nota até o fim",
  smallAndAbc: "Minúsculas em ordem alfabética",
  strikeOutLetters: "Esconder letras ao subir de nível",
  shownWithoutVoice:
    "Num aparelho sem voz, a prova mostrará estas palavras antes de serem escritas: {words}. Dê a cada uma uma dica ou uma frase.",
  tooLongForClassroom:
    "Este link é longo demais para o Google Classroom, que aceita {most} caracteres. Anexe lá a página da turma ou compartilhe menos palavras.",
  afterwards: "Depois",
  afterwardsNote: "A turma entrega os resultados e você vê quem sabe escrever o quê.",
  toClassResults: "Resultados da turma",

  classSettings: "Jogos e opções",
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
