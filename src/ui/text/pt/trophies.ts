import type { TrophyKind } from '../../../club/trophies';
import { counted } from '../../../equipment/text/pt/grammar';
import { datesIn } from '../dates';
import type * as english from '../en/trophies';

const dates = datesIn('pt');

const taken: Record<TrophyKind, string> = {
  standard: 'uma Toranja de Jade',
  mediocre: 'uma Toranja de Jade bem medíocre',
  handbook: 'o Manual do Cientista',
  knife: 'a Faca de Ouro',
};

export const trophyText: typeof english.trophyText = {
  title: 'Troféus',
  names: {
    standard: 'A Toranja de Jade',
    mediocre: 'Uma Toranja de Jade medíocre',
    handbook: 'O Manual do Cientista',
    knife: 'A Faca de Ouro',
  },
  wonAt: {
    standard: 'O troféu padrão, dado pela maioria dos jogos.',
    mediocre: 'Por vencer em Mediocridade. Pode reclamar, com moderação.',
    handbook: 'Por vencer em Eleusis.',
  },
  plaque: 'OK',
  guide: 'O que há para ganhar',
  empty: 'Nenhum troféu ainda',
  terms:
    'Ganha um troféu quem vence sem empate uma partida que começou com três ou mais. Os bots contam como jogadores, mas não levam nada para casa.',
  takes: (name, kind) => `${name} leva ${taken[kind]}`,
  shelfOf: (name) => `Troféus de ${name}`,
  count: (count) => counted(count, 'troféu'),
  earlier: (count) => `Ver anteriores (${count})`,
  date: dates.day,
  knife: {
    picture: (bloody) =>
      `Uma faca com cabo de couro, guarda ornamentada e lâmina de ouro ${bloody ? 'manchada de sangue' : 'reluzente'}`,
    unclaimed:
      'Só existe uma, e ainda não tem dono. Ela fica com quem teve a última vitória solo em Diplomacia.',
    heldBy: (name) => `Está com ${name}`,
    since: (time) => `Conquistada em Diplomacia em ${dates.day(time)}.`,
    toWipe: 'O sangue dos seus aliados ainda está nela. Esfregue para limpar.',
    theirsToWipe: (name) => `Cabe a ${name} limpar o sangue, no próprio aparelho.`,
    clean: 'Impecável. Ninguém jamais desconfiaria.',
    wipe: 'Limpar a lâmina',
    wantsWiping: 'Ela vem suja de sangue.',
    past: (count) => `Donos anteriores (${count})`,
  },
};
