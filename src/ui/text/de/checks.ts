import { counted } from '../../../equipment/text/de/grammar';
import type * as english from '../en/checks';

export const checksText: typeof english.checksText = {
  found: 'Was gefunden wurde',
  checked: 'Was geprüft wurde',
  unchecked: 'Was sich nicht prüfen lässt',
  logDamaged:
    'Ein Teil der Aufzeichnung auf diesem Gerät ist nicht mehr lesbar. Das Urteil stammt vom Zeitpunkt des Speicherns.',
  checks: {
    record: () => ({
      title: 'Blieb die Aufzeichnung unverändert?',
      detail:
        'Jeder Eintrag ist signiert und mit dem vorigen verkettet. Keiner lässt sich unbemerkt ändern oder entfernen.',
    }),
    authors: () => ({
      title: 'Haben alle selbst gezogen?',
      detail: 'Der Zug eines Menschen muss die Signatur des eigenen Geräts tragen und zählt nur einmal.',
    }),
    rules: () => ({
      title: 'Wurden die Regeln eingehalten?',
      detail:
        'Die Züge wurden nach den Spielregeln nachgespielt, um zu sehen, ob jeder erlaubt war und die Reihenfolge stimmte.',
    }),
    shuffle: ({ dealt, shufflers }) => ({
      title: dealt ? 'Hat der Zufall die Karten verteilt?' : 'Wurde fair gezogen und gewürfelt?',
      detail: `${dealt ? 'Jede Karte' : 'Alles Gezogene und Gewürfelte'} muss aus einer Mischung stammen, die vorher festgelegt wurde.${
        shufflers > 0
          ? ` Daran waren der Gastgeber und ${counted(shufflers, 'weiteres Gerät', 'weitere Geräte')} beteiligt.`
          : ''
      }`,
    }),
    views: () => ({
      title: 'Hast du die echten Karten gesehen?',
      detail:
        'Nach jeder Runde wurde alles, was dieses Gerät zu sehen bekam, mit der echten Verteilung verglichen.',
    }),
    secrets: ({ sealedRounds }) => ({
      title: 'Blieben geheime Züge so, wie sie versiegelt wurden?',
      detail: `Gleichzeitige Züge werden erst versiegelt und dann gemeinsam geöffnet.${
        sealedRounds > 0
          ? ` Diese Partie hatte ${counted(sealedRounds, 'solche Runde', 'solche Runden')}.`
          : ''
      }`,
    }),
    office: () => ({
      title: 'War der Gastgeberwechsel korrekt?',
      detail:
        'Ein neuer Gastgeber muss den Tisch übergeben bekommen, gewählt werden oder ihn offen übernehmen, wo die Regeln es erlauben.',
    }),
  },
  findings: { passed: 'Ja', partial: 'Ja, soweit geprüft', failed: 'Nein' },
  limits: {
    oneDevice: () => ({
      title: 'Ein Gerät hat sich selbst geprüft',
      detail:
        'Kein anderes Gerät war Zeuge dieser Partie, und keines weiß, wer auf den Bildschirm geschaut hat.',
    }),
    peeking: () => ({
      title: 'Ob der Gastgeber gespickt hat',
      detail:
        'Das Gerät des Gastgebers teilt aus. Wer dort im Browser stöbert, könnte die Karten sehen, aber keine ändern.',
    }),
    collusion: () => ({
      title: 'Zwei Geräte, die zusammenarbeiten',
      detail:
        'Die Geräte verwahren Teile der Geheimnisse der anderen, falls eines ausfällt. Zwei könnten ihre Teile zusammenlegen.',
    }),
    clock: ({ timeouts }) => ({
      title: 'Die Zeitnahme des Gastgebers',
      detail: `Das Gerät des Gastgebers sagt, wann die Zeit um ist und wer fehlt. Das wird festgehalten, lässt sich aber nicht beweisen. ${
        timeouts > 0
          ? `Die Zeit lief ${timeouts === 1 ? 'einmal' : `${timeouts}-mal`} ab.`
          : 'Niemandem lief die Zeit ab.'
      }`,
    }),
    bots: () => ({
      title: 'Ob die Bots ihr Bestes gaben',
      detail: 'Ihre Züge wählt das Gerät des Gastgebers. Die Prüfung zeigt nur, dass sie erlaubt waren.',
    }),
    judgement: () => ({
      title: 'Was Menschen sagen und entscheiden',
      detail: 'Keine Prüfung kann einen Schiedsspruch abwägen oder hören, was Freunde einander verraten.',
    }),
  },
};
