import type * as english from '../en/rules';

export const rules: typeof english.rules = {
  gist: [
    'Wer nach einem Herbstzug 18 der 34 Versorgungszentren Europas hält, gewinnt.',
    'Erst wird verhandelt, dann werden alle versiegelten Befehle zugleich ausgeführt.',
    'Alle Einheiten sind gleich stark. Um jemanden zu vertreiben, brauchst du Unterstützung und Verbündete.',
  ],
  sections: [
    {
      title: 'Das Jahr',
      paragraphs: [
        'Jede Großmacht beginnt mit je einer Einheit in ihren Heimatzentren, den Provinzen mit einem Punkt. Ein Jahr besteht aus einem Frühjahrs- und einem Herbstzug, jeweils gefolgt von etwaigen Rückzügen, und dem Winter für den Auf- und Abbau von Einheiten.',
        'Nach den Rückzügen im Herbst gehört dir jedes Zentrum, auf dem eine deiner Einheiten steht. Es bleibt deines, auch unbesetzt, bis nach einem Herbst eine andere Macht darauf steht.',
        'Befehle sind versiegelt, auch für den Gastgeber. Du kannst deine ändern, bis die Phase endet, also bis alle Mächte ihre Befehle gesendet haben oder die Zeit um ist.',
      ],
    },
    {
      title: 'Befehle',
      paragraphs: [
        'In einer Provinz hat nur eine Einheit Platz. Armeen ziehen über Land, Flotten über See und die Küsten entlang. Spanien, Bulgarien und St. Petersburg haben je zwei Küsten: Eine Flotte liegt an einer davon und zieht von dieser aus weiter. Kiel, Dänemark und Konstantinopel lassen Flotten durch, und Armeen können zwischen Dänemark und Schweden wechseln. Die Schweiz betritt niemand.',
        'Halten: Die Einheit bleibt stehen. Ziehen: Sie versucht, in eine Nachbarprovinz einzurücken.',
        'Stützen: Die Einheit bleibt stehen und unterstützt mit ihrer Stärke den Zug einer anderen oder eine Einheit, die nicht zieht. Sie muss die betreffende Provinz selbst erreichen können, gleich an welcher Küste. Die Unterstützung zählt nur, wenn die andere Einheit genau das Genannte tut.',
        'Konvoi: Eine Flotte auf See geleitet eine Armee von einer Küste zur anderen, allein oder in einer Kette von Flotten. Die Armee erhält den Zugbefehl, jede Flotte den Konvoibefehl.',
      ],
    },
    {
      title: 'Wer sich durchsetzt',
      paragraphs: [
        'Eine Einheit hat die Stärke eins, plus eins je Unterstützung. Ein Zug gelingt nur, wenn er stärker ist als jeder andere Zug in diese Provinz und als eine Einheit, die dort bleibt. Gleiche Kräfte ergeben ein Patt, und niemand zieht. Eine Einheit, die an ihrem Standort unterliegt, wird vertrieben.',
        'Zwei Einheiten können die Plätze nur tauschen, wenn eine per Konvoi zieht. Sonst vertreibt die stärkere die andere, und die unterlegene hat keine Wirkung auf die Provinz, aus der die stärkere kam. Drei oder mehr können im Kreis ziehen.',
        'Eine Unterstützung wird abgeschnitten, wenn eine andere Macht die unterstützende Einheit angreift, außer aus der Provinz, gegen die sich die Unterstützung richtet. Wird die Einheit vertrieben, entfällt ihre Unterstützung immer.',
        'Du vertreibst nie eine eigene Einheit, und deine Unterstützung hilft auch niemandem dabei. Du kannst eigene Einheiten ins Patt schicken, um eine Provinz frei zu halten.',
        'Ein Konvoi scheitert nur, wenn jeder Weg eine Flotte verloren hat; die Armee bleibt dann ohne Wirkung stehen. In eine Nachbarprovinz zieht eine Armee nur dann über See, wenn ihr Befehl „via“ enthält oder eine deiner eigenen Flotten sie geleitet. Ergeben die Befehle ein Paradox, bleiben die daran beteiligten Armeen im Konvoi, wo sie sind.',
      ],
    },
    {
      title: 'Rückzüge und Winter',
      paragraphs: [
        'Eine vertriebene Einheit zieht sich in eine freie Nachbarprovinz zurück oder wird aufgelöst. Sie darf nicht dorthin, woher der Angriff kam, außer er kam per Konvoi, und nicht dorthin, wo es gerade ein Patt gab. Einheiten, die sich in dieselbe Provinz zurückziehen, werden alle aufgelöst.',
        'Im Winter darfst du so viele Einheiten haben wie Zentren. Baue in freien Heimatzentren auf, die dir noch gehören, oder baue die überzähligen ab.',
        'Ohne Befehl hält eine Einheit, eine vertriebene wird aufgelöst, Aufbauten verfallen, und abgebaut werden die Einheiten, die der Heimat am fernsten sind: Flotten zuerst, dann alphabetisch. Ein ungültiger Befehl wird vor dem Senden abgewiesen.',
      ],
    },
    {
      title: 'Spielende',
      paragraphs: [
        'Eine Macht mit 18 Zentren nach einem Herbstzug gewinnt allein. Eine Gruppe mit zusammen 18 Zentren darf den Sieg teilen, wenn jedes Mitglied ihn einzeln für genau diese Gruppe beansprucht. Ansprüche sind öffentlich, lassen sich zurückziehen und verfallen bei der nächsten Herbstzählung. Bots erheben keine.',
        'Hat der Tisch ein letztes Jahr festgelegt, gewinnen nach dessen Herbst die meisten Zentren, bei Gleichstand gemeinsam. Sonst geschieht das im Jahr 2000.',
        'Die siegreichen Mächte erhalten zusammen 8 Punkte, zu gleichen Teilen; ein Rest verfällt. Wer allein eine Partie gewinnt, die mindestens zu dritt begann, erhält das Goldene Messer. Der Gastgeber bekommt in jedem Fall 10 A$ Spielgeld für die Spielleitung.',
      ],
    },
    {
      title: 'Der Tisch',
      paragraphs: [
        'Die Mächte werden ausgelost, in Sitzreihenfolge gewählt oder nach versiegelten Wunschlisten vergeben: Erstwünsche zuerst, bei Überschneidungen entscheidet das Los. Jede Art von Phase hat ihre eigene Uhr, für die Wahl gilt die Zeit für Züge.',
        'Presse heißen die Verhandlungen der Mächte. Bei freier Presse kannst du im Chat an eine Person oder eine Gruppe schreiben, und niemand sonst liest mit. Kein Versprechen ist bindend.',
        'Unbesetzte Mächte werden von Bots gespielt oder sind im Regierungschaos und geben keine Befehle. Wer später dazukommt, übernimmt die stärkste Macht im Regierungschaos. Der Gastgeber kann die Macht eines Bots an jemanden geben, der zuschaut und in dieser Partie noch nicht gespielt hat.',
        'Gibt jemand auf, pausiert die Partie, damit sich Ersatz findet: drei Tage, wenn eine Uhr auf 12 Stunden oder mehr steht, bei kürzeren Zeiten drei Minuten. Ohne Uhr dauert die Pause, bis der Gastgeber fortfährt. Dann übernimmt ein Bot. Wer aufgegeben hat, kann nicht zurück. Eine Vertretung spielt nur, bis die abwesende Person wieder da ist. Fällt der Gastgeber aus, wählt der Tisch einen neuen.',
      ],
    },
    {
      title: 'Befehle eintippen',
      paragraphs: [
        'A Par-Bur. A Mar S A Par-Bur. A Mar S A Par. F Nth C A Lon-Bel. F StP(sc)-Bot. A Bur R Par. Build F Bre. Remove A Mos. Es gelten die englischen Namen und die üblichen Kürzel, wie sie auf der Karte stehen, groß oder klein geschrieben. A steht für Armee, F für Flotte, S für Unterstützung, C für Konvoi und R für Rückzug. Auch die Einheiten tragen englische Initialen: A für Österreich, G für Deutschland.',
        'Schreibe im Chat alle Befehle hinter ein einziges / und trenne sie mit Semikolons, denn jede Nachricht ersetzt die vorige.',
      ],
    },
  ],
  credits:
    'Diplomacy stammt von Allan B. Calhamer. Der Name ist eine Marke des Verlags, der an dieser App nicht beteiligt ist. Die Ackanomic-Regel verfasste Malenkai (Randy Hall). Statt nach Avalon Hills Regeln von 1976 werden Befehle so ausgewertet, wie es Lucas Kruijswijks „Diplomacy Adjudicator Test Cases“ 2.4 empfehlen, mit Simon Szykmans Regel für Paradoxe. Die Küstenlinien der Karte stammen von Natural Earth und sind gemeinfrei.',
};
