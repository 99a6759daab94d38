// Model-written. Each card is a noun phrase, so that it fits into a sentence. A change here needs a new rules version.

const PEOPLE = `
  a retired dragon; a nervous executioner; a queen in hiding; a tax collector;
  a pair of quarrelling twins; a one-eyed ferryman; an apprentice witch; a knight with hiccups;
  a travelling dentist; a forgetful oracle; a runaway bride; a lighthouse keeper; an honest thief;
  a very small giant; a royal food taster; a mapmaker; a beekeeper; a homesick pirate; a gravedigger;
  a jealous understudy; a child who never sleeps; a hermit; a disgraced general; a puppeteer;
  a long-lost aunt; a chimney sweep; a false prophet; a blacksmith's daughter; a polite ghost;
  a rat catcher; an ambassador; a sleepwalker; a fortune teller; a drunken monk; a spy; a midwife;
  a clockmaker; a bandit chief; an unwelcome guest; a shepherd;`;

const CREATURES = `
  a talking goose; a three-legged wolf; a swarm of moths; a sea serpent; a stubborn mule;
  a cat with a secret; a troll; a white stag; a plague of frogs; a raven; a dancing bear; a mermaid;
  an enormous snail; a loyal hound; a scarecrow; a nest of vipers; a lame unicorn; a spider;
  a stone gargoyle; an ancient carp; a changeling; a prize pig; a hungry shadow; a fox in debt;
  a flock of starlings; a werewolf; a tortoise; a goblin pedlar; an owl; a riderless horse;`;

const THINGS = `
  a rusty key; a cracked mirror; a forged letter; a bottomless purse; a wooden crown; a poisoned pie;
  a map with a hole in it; a silver whistle; a blunt sword; a borrowed cloak; a jar of thunder;
  a locked diary; a wheel of cheese; a rope ladder; a stopped clock; a glass eye; a golden acorn;
  an empty coffin; a love potion; a fiddle with one string; a bloodstained glove; a sack of turnips;
  a compass that lies; a wedding ring; a barrel of gunpowder; a pair of loaded dice; a sunken bell;
  an unfinished portrait; a candle that will not go out; a false beard; a spinning wheel;
  a message in a bottle; a dented helmet; an egg; a set of muddy footprints; a last will; a feather bed;
  a cauldron; a stolen boot; a telescope; a skeleton; a bag of seeds; a needle; a leaking boat;
  a spellbook; an umbrella; a lock of hair; a counterfeit coin; a kite; a teapot;`;

const PLACES = `
  a drowned village; a crooked tower; a salt mine; a midnight market; a rope bridge; a hedge maze;
  a haunted mill; a frozen lake; a secret staircase; a desert island; a dungeon; a ruined chapel;
  a crossroads; a dry well; a library; a palace kitchen; a bog; a mountain pass; an orchard;
  a smugglers' cove; a volcano; a hollow tree; a bathhouse; a battlefield; a door in a hillside;
  a courtroom; a waterfall; an attic; a city on stilts; a graveyard; a harbour; a toll gate;
  a cave of echoes; a rooftop; a circus tent;`;

const EVENTS = `
  a shipwreck; an eclipse; a duel at dawn; a masked ball; an avalanche; a jailbreak; a coronation;
  an ambush; a great flood; a banquet; a kidnapping; a wager; a funeral; a house fire; a mutiny;
  a narrow escape; a thunderstorm; a siege; an auction; a chase; a first kiss; an earthquake;
  a tournament; a robbery; a harvest fair; a sudden fog; a reunion; a banishment; a falling star;
  a tavern brawl; a rescue; a long winter; a birth; a wrong turning; a knock at the door;
  a fit of sneezing; a transformation; a truce; a pilgrimage; a landslide;`;

const TROUBLES = `
  a broken promise; a family curse; a riddle; a prophecy; a case of mistaken identity; an old grudge;
  a terrible bargain; a rumour; a lullaby; a lost memory; a third wish; a guilty conscience;
  an unpaid debt; a nightmare; a password; a betrayal; a fever; a stroke of luck; an inheritance;
  a vow of silence; a bad omen; a change of heart; a white lie; a ransom; an impossible task;
  a confession; a forbidden name; a fear of heights; an act of mercy; a terrible smell; a second chance;
  an insult; a secret recipe; a shortcut; a sacrifice; a practical joke; a scar; an apology; a rivalry;
  a song nobody can finish; a disguise; a trap; a miracle; a misunderstanding; a warning;`;

export const STORY_CARDS: readonly string[] = [PEOPLE, CREATURES, THINGS, PLACES, EVENTS, TROUBLES]
  .flatMap((list) => list.split(';'))
  .map((card) => card.trim())
  .filter(Boolean);
