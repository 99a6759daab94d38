import { counted } from '../../../equipment/text/pt/grammar';
import { datesIn } from '../dates';
import type * as english from '../en/house';
import { isolate } from '../isolate';
import { listNames } from './names';

const cards = (count: number): string => counted(count, 'carta');
const quoted = (name: string): string => `“${isolate(name)}”`;
const dates = datesIn('pt');

export const houseText: typeof english.houseText = {
  title: 'Jogos da casa',
  pitch: 'Dê um nome ao jeito de vocês jogarem, e ele fica na estante de todos.',
  propose: 'Propor um jogo da casa',
  keepAlone: 'Guardar como jogo da casa',
  inUse: (name) => `Jogando ${quoted(name)}`,
  onShelf: 'Ele está na sua estante, na tela inicial.',
  keep: 'Guardar na minha estante',
  shelfFull: 'Sua estante está cheia. Remova antes um jogo da casa na tela inicial.',
  accepted: (name) => `${quoted(name)} agora é um jogo da casa.`,
  rejected: ({ name, how, reason = '' }) =>
    ({
      vetoed: `O anfitrião vetou ${quoted(name)}: ${isolate(reason)}`,
      withdrawn: `A proposta ${quoted(name)} foi retirada.`,
      lapsed: `A proposta ${quoted(name)} caiu, pois quem a fez deixou o lugar.`,
    })[how],
  form: {
    name: 'Nome do jogo da casa',
    example: 'Regras de sexta',
    proposer: 'Proposta de',
    needs: (count) =>
      count === 0
        ? 'Ele vai direto para a sua estante.'
        : `Precisa do apoio de mais ${counted(count, 'pessoa')}.`,
    submit: (alone) => (alone ? 'Guardar' : 'Propor'),
  },
  proposal: {
    label: 'Jogo da casa proposto',
    by: (name) => `${isolate(name)} propõe um jogo da casa`,
    notice: (by, name) => `${isolate(by)} propõe ${quoted(name)}.`,
    tally: (names, needed) =>
      `${names.length} de ${counted(needed, 'apoio')}${names.length > 0 ? `: ${listNames(names)}` : ''}`,
    see: 'Ver a proposta',
    endorse: 'Apoiar',
    endorseAs: (name) => `Apoiar como ${isolate(name)}`,
    withdraw: 'Retirar',
    veto: 'Vetar',
    vetoTitle: (name) => `Vetar ${quoted(name)}?`,
    reason: 'Diga à mesa o motivo',
  },
  usualRules: 'As regras de sempre',
  on: 'Sim',
  off: 'Não',
  deck: {
    usual: (count) => `As ${cards(count)} de sempre`,
    own: (count) => `Um baralho de ${cards(count)}`,
    size: cards,
    write: 'Escrever as suas',
    edit: 'Editar',
    read: 'Ler',
    label: 'Uma carta por linha',
    hint: (perPlayer) => `Digite ou cole as cartas. Cada pessoa precisa de ${perPlayer}.`,
    tally: (count, repeats) =>
      repeats === 0 ? cards(count) : `${cards(count)}, sem contar ${counted(repeats, 'repetida')}`,
    lacking: (count) => `Para tantos jogadores, ${count === 1 ? 'falta' : 'faltam'} ${count}.`,
    moreFaults: (count) => `E mais ${count} para corrigir.`,
    addUsual: 'Incluir as cartas padrão',
    useUsual: 'Usar o baralho padrão',
    save: 'Usar estas cartas',
  },
  shelf: {
    origin: (by, keptAt) => `De ${isolate(by)}, ${dates.day(keptAt)}`,
    remove: (name) => `Remover ${isolate(name)}`,
    removeQuestion: (name) => `Remover ${quoted(name)}?`,
    removeDetail: 'Ele sai só da estante deste aparelho. Seus amigos continuam com o deles.',
    removeAction: 'Remover',
    refused: (labels) =>
      `Esta versão do Parlour não aceita o que ele define para ${listNames(labels.map(quoted))}. Nada se perde, e a mesa começa com o restante.`,
    noGame: 'Esta versão do Parlour não tem esse jogo. Ele continua salvo.',
    unchecked: 'As opções dele não carregaram. Verifique sua conexão.',
  },
};
