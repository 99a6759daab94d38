/**
 * Well-known films, one to a line: year, title and some leading actors, voices included. The list is model-written
 * from memory and was not checked against a database. No cast is complete, so a missing name proves nothing.
 */
export const FILM_LIST = `
1934|It Happened One Night|Clark Gable, Claudette Colbert
1938|Bringing Up Baby|Katharine Hepburn, Cary Grant
1939|Gone with the Wind|Clark Gable, Vivien Leigh, Olivia de Havilland
1939|The Wizard of Oz|Judy Garland, Ray Bolger, Margaret Hamilton
1940|Rebecca|Laurence Olivier, Joan Fontaine
1940|The Philadelphia Story|Cary Grant, Katharine Hepburn, James Stewart
1941|Citizen Kane|Orson Welles, Joseph Cotten
1941|The Maltese Falcon|Humphrey Bogart, Mary Astor, Peter Lorre
1942|Casablanca|Humphrey Bogart, Ingrid Bergman, Claude Rains
1946|It's a Wonderful Life|James Stewart, Donna Reed
1946|Notorious|Cary Grant, Ingrid Bergman, Claude Rains
1946|The Big Sleep|Humphrey Bogart, Lauren Bacall
1949|The Third Man|Joseph Cotten, Orson Welles, Trevor Howard
1950|All About Eve|Bette Davis, Anne Baxter, Marilyn Monroe
1950|Sunset Boulevard|William Holden, Gloria Swanson
1951|A Streetcar Named Desire|Vivien Leigh, Marlon Brando, Karl Malden
1951|The African Queen|Humphrey Bogart, Katharine Hepburn
1952|High Noon|Gary Cooper, Grace Kelly
1952|Singin' in the Rain|Gene Kelly, Debbie Reynolds, Donald O'Connor
1953|From Here to Eternity|Burt Lancaster, Deborah Kerr, Frank Sinatra, Donna Reed
1953|Roman Holiday|Audrey Hepburn, Gregory Peck
1954|On the Waterfront|Marlon Brando, Eva Marie Saint, Karl Malden
1954|Rear Window|James Stewart, Grace Kelly
1954|Sabrina|Audrey Hepburn, Humphrey Bogart, William Holden
1955|Rebel Without a Cause|James Dean, Natalie Wood
1956|Giant|Elizabeth Taylor, Rock Hudson, James Dean
1956|The Searchers|John Wayne, Natalie Wood
1956|The Ten Commandments|Charlton Heston, Yul Brynner, Anne Baxter
1957|12 Angry Men|Henry Fonda, Lee J. Cobb, Martin Balsam
1957|The Bridge on the River Kwai|William Holden, Alec Guinness
1958|Cat on a Hot Tin Roof|Elizabeth Taylor, Paul Newman
1958|Touch of Evil|Charlton Heston, Janet Leigh, Orson Welles
1958|Vertigo|James Stewart, Kim Novak
1959|North by Northwest|Cary Grant, Eva Marie Saint, James Mason
1959|Some Like It Hot|Marilyn Monroe, Tony Curtis, Jack Lemmon
1960|Inherit the Wind|Spencer Tracy, Fredric March, Gene Kelly
1960|Psycho|Anthony Perkins, Janet Leigh, Martin Balsam
1960|Spartacus|Kirk Douglas, Laurence Olivier, Tony Curtis
1960|The Apartment|Jack Lemmon, Shirley MacLaine
1960|The Magnificent Seven|Yul Brynner, Steve McQueen, Charles Bronson, Eli Wallach
1961|Judgment at Nuremberg|Spencer Tracy, Burt Lancaster, Marlene Dietrich, Judy Garland
1961|West Side Story|Natalie Wood, Richard Beymer, Rita Moreno
1962|Dr. No|Sean Connery, Ursula Andress
1962|Lawrence of Arabia|Peter O'Toole, Alec Guinness, Omar Sharif
1962|The Man Who Shot Liberty Valance|John Wayne, James Stewart, Lee Marvin
1962|To Kill a Mockingbird|Gregory Peck, Robert Duvall
1963|Charade|Cary Grant, Audrey Hepburn, Walter Matthau
1963|Cleopatra|Elizabeth Taylor, Richard Burton, Rex Harrison
1963|The Great Escape|Steve McQueen, James Garner, Richard Attenborough
1964|Goldfinger|Sean Connery, Honor Blackman
1964|Mary Poppins|Julie Andrews, Dick Van Dyke
1964|My Fair Lady|Audrey Hepburn, Rex Harrison
1965|Doctor Zhivago|Omar Sharif, Julie Christie, Alec Guinness
1965|The Sound of Music|Julie Andrews, Christopher Plummer
1966|The Good, the Bad and the Ugly|Clint Eastwood, Eli Wallach, Lee Van Cleef
1967|Bonnie and Clyde|Warren Beatty, Faye Dunaway, Gene Hackman
1967|Cool Hand Luke|Paul Newman, George Kennedy
1967|Guess Who's Coming to Dinner|Spencer Tracy, Sidney Poitier, Katharine Hepburn
1967|In the Heat of the Night|Sidney Poitier, Rod Steiger
1967|The Graduate|Dustin Hoffman, Anne Bancroft, Katharine Ross
1968|Funny Girl|Barbra Streisand, Omar Sharif
1968|Once Upon a Time in the West|Henry Fonda, Charles Bronson, Claudia Cardinale
1968|Planet of the Apes|Charlton Heston, Roddy McDowall
1968|The Odd Couple|Jack Lemmon, Walter Matthau
1969|Butch Cassidy and the Sundance Kid|Paul Newman, Robert Redford, Katharine Ross
1969|Easy Rider|Peter Fonda, Dennis Hopper, Jack Nicholson
1969|Midnight Cowboy|Dustin Hoffman, Jon Voight
1971|The French Connection|Gene Hackman, Roy Scheider
1972|Deliverance|Jon Voight, Burt Reynolds
1972|The Godfather|Marlon Brando, Al Pacino, James Caan, Diane Keaton
1973|The Sting|Paul Newman, Robert Redford, Robert Shaw
1974|Chinatown|Jack Nicholson, Faye Dunaway
1974|Murder on the Orient Express|Albert Finney, Lauren Bacall, Ingrid Bergman, Sean Connery
1974|The Godfather Part II|Al Pacino, Robert De Niro, Robert Duvall, Diane Keaton
1974|The Towering Inferno|Steve McQueen, Paul Newman, Faye Dunaway, Fred Astaire
1974|Young Frankenstein|Gene Wilder, Marty Feldman, Teri Garr
1975|Dog Day Afternoon|Al Pacino, John Cazale
1975|Jaws|Roy Scheider, Robert Shaw, Richard Dreyfuss
1975|Monty Python and the Holy Grail|Graham Chapman, John Cleese, Michael Palin
1975|One Flew Over the Cuckoo's Nest|Jack Nicholson, Louise Fletcher, Danny DeVito
1975|The Man Who Would Be King|Sean Connery, Michael Caine, Christopher Plummer
1975|The Rocky Horror Picture Show|Tim Curry, Susan Sarandon
1976|All the President's Men|Robert Redford, Dustin Hoffman
1976|Carrie|Sissy Spacek, Piper Laurie, John Travolta
1976|Network|Faye Dunaway, William Holden, Robert Duvall
1976|Rocky|Sylvester Stallone, Talia Shire, Carl Weathers
1976|Taxi Driver|Robert De Niro, Jodie Foster, Harvey Keitel
1977|Annie Hall|Woody Allen, Diane Keaton
1977|Close Encounters of the Third Kind|Richard Dreyfuss, Teri Garr
1977|Star Wars|Mark Hamill, Harrison Ford, Carrie Fisher, Alec Guinness
1978|Animal House|John Belushi, Donald Sutherland, Kevin Bacon
1978|Grease|John Travolta, Olivia Newton-John
1978|Halloween|Jamie Lee Curtis, Donald Pleasence
1978|Superman|Christopher Reeve, Gene Hackman, Marlon Brando
1978|The Deer Hunter|Robert De Niro, Christopher Walken, Meryl Streep
1979|Alien|Sigourney Weaver, John Hurt, Ian Holm
1979|Apocalypse Now|Martin Sheen, Marlon Brando, Robert Duvall
1979|Kramer vs. Kramer|Dustin Hoffman, Meryl Streep
1980|9 to 5|Jane Fonda, Lily Tomlin, Dolly Parton
1980|Caddyshack|Chevy Chase, Rodney Dangerfield, Bill Murray
1980|Raging Bull|Robert De Niro, Joe Pesci
1980|The Blues Brothers|John Belushi, Dan Aykroyd, Carrie Fisher
1980|The Elephant Man|John Hurt, Anthony Hopkins, Anne Bancroft
1980|The Empire Strikes Back|Mark Hamill, Harrison Ford, Carrie Fisher
1980|The Shining|Jack Nicholson, Shelley Duvall
1981|On Golden Pond|Henry Fonda, Katharine Hepburn, Jane Fonda
1981|Raiders of the Lost Ark|Harrison Ford, Karen Allen
1982|An Officer and a Gentleman|Richard Gere, Debra Winger
1982|Blade Runner|Harrison Ford, Rutger Hauer, Daryl Hannah
1982|Diner|Steve Guttenberg, Mickey Rourke, Kevin Bacon
1982|E.T. the Extra-Terrestrial|Henry Thomas, Drew Barrymore
1982|Gandhi|Ben Kingsley, Candice Bergen, Martin Sheen
1982|Tootsie|Dustin Hoffman, Jessica Lange, Bill Murray
1983|Scarface|Al Pacino, Michelle Pfeiffer
1983|Terms of Endearment|Shirley MacLaine, Debra Winger, Jack Nicholson
1983|Trading Places|Eddie Murphy, Dan Aykroyd, Jamie Lee Curtis
1984|Beverly Hills Cop|Eddie Murphy, Judge Reinhold
1984|Footloose|Kevin Bacon, Lori Singer, John Lithgow
1984|Ghostbusters|Bill Murray, Dan Aykroyd, Sigourney Weaver
1984|Romancing the Stone|Michael Douglas, Kathleen Turner, Danny DeVito
1984|Splash|Tom Hanks, Daryl Hannah, John Candy
1984|The Terminator|Arnold Schwarzenegger, Linda Hamilton, Michael Biehn
1985|Back to the Future|Michael J. Fox, Christopher Lloyd, Lea Thompson
1985|Out of Africa|Meryl Streep, Robert Redford
1985|The Color Purple|Whoopi Goldberg, Danny Glover, Oprah Winfrey
1985|The Goonies|Sean Astin, Josh Brolin, Ke Huy Quan
1986|Aliens|Sigourney Weaver, Michael Biehn, Bill Paxton
1986|Ferris Bueller's Day Off|Matthew Broderick, Alan Ruck, Jennifer Grey
1986|Labyrinth|David Bowie, Jennifer Connelly
1986|Platoon|Charlie Sheen, Willem Dafoe, Tom Berenger
1986|Stand by Me|Wil Wheaton, River Phoenix, Kiefer Sutherland
1986|The Color of Money|Paul Newman, Tom Cruise
1986|The Fly|Jeff Goldblum, Geena Davis
1986|Top Gun|Tom Cruise, Kelly McGillis, Val Kilmer
1987|Dirty Dancing|Patrick Swayze, Jennifer Grey
1987|Fatal Attraction|Michael Douglas, Glenn Close
1987|Good Morning, Vietnam|Robin Williams, Forest Whitaker
1987|Lethal Weapon|Mel Gibson, Danny Glover
1987|Moonstruck|Cher, Nicolas Cage
1987|Planes, Trains and Automobiles|Steve Martin, John Candy
1987|Predator|Arnold Schwarzenegger, Carl Weathers
1987|The Princess Bride|Cary Elwes, Robin Wright, Mandy Patinkin
1987|The Untouchables|Kevin Costner, Sean Connery, Robert De Niro
1987|The Witches of Eastwick|Jack Nicholson, Cher, Susan Sarandon, Michelle Pfeiffer
1987|Wall Street|Michael Douglas, Charlie Sheen, Daryl Hannah
1988|A Fish Called Wanda|John Cleese, Jamie Lee Curtis, Kevin Kline
1988|Beetlejuice|Michael Keaton, Geena Davis, Alec Baldwin, Winona Ryder
1988|Big|Tom Hanks, Elizabeth Perkins
1988|Coming to America|Eddie Murphy, Arsenio Hall, James Earl Jones
1988|Dangerous Liaisons|Glenn Close, John Malkovich, Michelle Pfeiffer
1988|Die Hard|Bruce Willis, Alan Rickman
1988|Dirty Rotten Scoundrels|Steve Martin, Michael Caine
1988|Midnight Run|Robert De Niro, Charles Grodin
1988|Rain Man|Dustin Hoffman, Tom Cruise
1988|Twins|Arnold Schwarzenegger, Danny DeVito
1988|Who Framed Roger Rabbit|Bob Hoskins, Christopher Lloyd
1988|Working Girl|Melanie Griffith, Harrison Ford, Sigourney Weaver
1989|Batman|Michael Keaton, Jack Nicholson, Kim Basinger
1989|Dead Poets Society|Robin Williams, Ethan Hawke
1989|Driving Miss Daisy|Jessica Tandy, Morgan Freeman, Dan Aykroyd
1989|Field of Dreams|Kevin Costner, James Earl Jones, Ray Liotta
1989|Glory|Matthew Broderick, Denzel Washington, Morgan Freeman
1989|Indiana Jones and the Last Crusade|Harrison Ford, Sean Connery
1989|Steel Magnolias|Sally Field, Dolly Parton, Shirley MacLaine, Julia Roberts
1989|Tango & Cash|Sylvester Stallone, Kurt Russell
1989|When Harry Met Sally|Billy Crystal, Meg Ryan, Carrie Fisher
1990|Dances with Wolves|Kevin Costner, Mary McDonnell
1990|Edward Scissorhands|Johnny Depp, Winona Ryder
1990|Flatliners|Kiefer Sutherland, Julia Roberts, Kevin Bacon
1990|Ghost|Patrick Swayze, Demi Moore, Whoopi Goldberg
1990|Goodfellas|Ray Liotta, Robert De Niro, Joe Pesci
1990|Home Alone|Macaulay Culkin, Joe Pesci, Catherine O'Hara
1990|Misery|Kathy Bates, James Caan
1990|Pretty Woman|Julia Roberts, Richard Gere
1990|The Hunt for Red October|Sean Connery, Alec Baldwin, Sam Neill
1990|Total Recall|Arnold Schwarzenegger, Sharon Stone
1990|Tremors|Kevin Bacon, Fred Ward
1991|Cape Fear|Robert De Niro, Nick Nolte, Jessica Lange
1991|Hook|Robin Williams, Dustin Hoffman, Julia Roberts, Bob Hoskins
1991|JFK|Kevin Costner, Tommy Lee Jones, Gary Oldman, Kevin Bacon
1991|Point Break|Keanu Reeves, Patrick Swayze
1991|Robin Hood: Prince of Thieves|Kevin Costner, Morgan Freeman, Alan Rickman
1991|Terminator 2: Judgment Day|Arnold Schwarzenegger, Linda Hamilton, Robert Patrick
1991|The Addams Family|Anjelica Huston, Raul Julia, Christopher Lloyd, Christina Ricci
1991|The Silence of the Lambs|Jodie Foster, Anthony Hopkins
1991|Thelma & Louise|Susan Sarandon, Geena Davis, Harvey Keitel, Brad Pitt
1992|A Few Good Men|Tom Cruise, Jack Nicholson, Demi Moore, Kevin Bacon
1992|A League of Their Own|Geena Davis, Tom Hanks, Madonna
1992|Basic Instinct|Michael Douglas, Sharon Stone
1992|Batman Returns|Michael Keaton, Danny DeVito, Michelle Pfeiffer
1992|Bram Stoker's Dracula|Gary Oldman, Winona Ryder, Anthony Hopkins, Keanu Reeves
1992|Glengarry Glen Ross|Al Pacino, Jack Lemmon, Alec Baldwin, Ed Harris
1992|Malcolm X|Denzel Washington, Angela Bassett
1992|My Cousin Vinny|Joe Pesci, Marisa Tomei, Ralph Macchio
1992|Reservoir Dogs|Harvey Keitel, Tim Roth, Steve Buscemi
1992|Sister Act|Whoopi Goldberg, Maggie Smith, Harvey Keitel
1992|The Bodyguard|Kevin Costner, Whitney Houston
1992|Unforgiven|Clint Eastwood, Gene Hackman, Morgan Freeman
1992|Wayne's World|Mike Myers, Dana Carvey, Tia Carrere
1993|Demolition Man|Sylvester Stallone, Wesley Snipes, Sandra Bullock
1993|Groundhog Day|Bill Murray, Andie MacDowell
1993|Jurassic Park|Sam Neill, Laura Dern, Jeff Goldblum, Richard Attenborough
1993|Mrs. Doubtfire|Robin Williams, Sally Field, Pierce Brosnan
1993|Philadelphia|Tom Hanks, Denzel Washington, Antonio Banderas
1993|Schindler's List|Liam Neeson, Ben Kingsley, Ralph Fiennes
1993|Sleepless in Seattle|Tom Hanks, Meg Ryan
1993|The Firm|Tom Cruise, Gene Hackman, Holly Hunter
1993|The Fugitive|Harrison Ford, Tommy Lee Jones
1993|The Piano|Holly Hunter, Harvey Keitel, Sam Neill, Anna Paquin
1993|The Remains of the Day|Anthony Hopkins, Emma Thompson
1993|Tombstone|Kurt Russell, Val Kilmer, Sam Elliott, Bill Paxton
1994|Dumb and Dumber|Jim Carrey, Jeff Daniels
1994|Forrest Gump|Tom Hanks, Robin Wright, Gary Sinise, Sally Field
1994|Four Weddings and a Funeral|Hugh Grant, Andie MacDowell, Kristin Scott Thomas
1994|Interview with the Vampire|Tom Cruise, Brad Pitt, Kirsten Dunst
1994|Léon|Jean Reno, Natalie Portman, Gary Oldman
1994|Pulp Fiction|John Travolta, Samuel L. Jackson, Uma Thurman, Bruce Willis
1994|Speed|Keanu Reeves, Sandra Bullock, Dennis Hopper
1994|The Lion King|Matthew Broderick, James Earl Jones, Jeremy Irons
1994|The Mask|Jim Carrey, Cameron Diaz
1994|The River Wild|Meryl Streep, Kevin Bacon, David Strathairn
1994|The Shawshank Redemption|Tim Robbins, Morgan Freeman
1994|True Lies|Arnold Schwarzenegger, Jamie Lee Curtis, Tia Carrere
1995|12 Monkeys|Bruce Willis, Brad Pitt, Madeleine Stowe
1995|Apollo 13|Tom Hanks, Kevin Bacon, Bill Paxton, Ed Harris
1995|Bad Boys|Will Smith, Martin Lawrence
1995|Before Sunrise|Ethan Hawke, Julie Delpy
1995|Braveheart|Mel Gibson, Sophie Marceau, Brendan Gleeson
1995|Casino|Robert De Niro, Sharon Stone, Joe Pesci
1995|Clueless|Alicia Silverstone, Paul Rudd, Brittany Murphy
1995|GoldenEye|Pierce Brosnan, Sean Bean, Judi Dench
1995|Heat|Al Pacino, Robert De Niro, Val Kilmer
1995|Jumanji|Robin Williams, Kirsten Dunst
1995|Sense and Sensibility|Emma Thompson, Kate Winslet, Alan Rickman, Hugh Grant
1995|Seven|Brad Pitt, Morgan Freeman, Gwyneth Paltrow, Kevin Spacey
1995|The Bridges of Madison County|Clint Eastwood, Meryl Streep
1995|The Usual Suspects|Kevin Spacey, Gabriel Byrne, Benicio del Toro
1995|Toy Story|Tom Hanks, Tim Allen
1996|Fargo|Frances McDormand, William H. Macy, Steve Buscemi
1996|Independence Day|Will Smith, Jeff Goldblum, Bill Pullman
1996|Jerry Maguire|Tom Cruise, Renée Zellweger, Cuba Gooding Jr.
1996|Matilda|Mara Wilson, Danny DeVito, Rhea Perlman
1996|Mission: Impossible|Tom Cruise, Jon Voight, Jean Reno
1996|Romeo + Juliet|Leonardo DiCaprio, Claire Danes
1996|Scream|Neve Campbell, Courteney Cox, Drew Barrymore
1996|Sleepers|Kevin Bacon, Robert De Niro, Brad Pitt, Dustin Hoffman
1996|The Birdcage|Robin Williams, Nathan Lane, Gene Hackman
1996|The English Patient|Ralph Fiennes, Juliette Binoche, Kristin Scott Thomas
1996|The Rock|Sean Connery, Nicolas Cage, Ed Harris
1996|Trainspotting|Ewan McGregor, Robert Carlyle
1996|Twister|Helen Hunt, Bill Paxton
1997|As Good as It Gets|Jack Nicholson, Helen Hunt, Greg Kinnear
1997|Austin Powers: International Man of Mystery|Mike Myers, Elizabeth Hurley
1997|Boogie Nights|Mark Wahlberg, Julianne Moore, Burt Reynolds
1997|Con Air|Nicolas Cage, John Cusack, John Malkovich
1997|Contact|Jodie Foster, Matthew McConaughey
1997|Face/Off|John Travolta, Nicolas Cage
1997|Gattaca|Ethan Hawke, Uma Thurman, Jude Law
1997|Good Will Hunting|Matt Damon, Robin Williams, Ben Affleck
1997|Jackie Brown|Pam Grier, Samuel L. Jackson, Robert De Niro
1997|L.A. Confidential|Russell Crowe, Guy Pearce, Kevin Spacey, Kim Basinger
1997|Men in Black|Will Smith, Tommy Lee Jones
1997|The Fifth Element|Bruce Willis, Milla Jovovich, Gary Oldman
1997|Titanic|Leonardo DiCaprio, Kate Winslet, Kathy Bates
1997|Tomorrow Never Dies|Pierce Brosnan, Michelle Yeoh, Jonathan Pryce
1998|Armageddon|Bruce Willis, Ben Affleck, Liv Tyler
1998|Elizabeth|Cate Blanchett, Geoffrey Rush, Joseph Fiennes
1998|Out of Sight|George Clooney, Jennifer Lopez
1998|Rush Hour|Jackie Chan, Chris Tucker
1998|Saving Private Ryan|Tom Hanks, Matt Damon, Tom Sizemore
1998|Shakespeare in Love|Gwyneth Paltrow, Joseph Fiennes, Geoffrey Rush, Judi Dench
1998|The Big Lebowski|Jeff Bridges, John Goodman, Julianne Moore, Steve Buscemi
1998|The Mask of Zorro|Antonio Banderas, Anthony Hopkins, Catherine Zeta-Jones
1998|The Parent Trap|Lindsay Lohan, Dennis Quaid, Natasha Richardson
1998|The Truman Show|Jim Carrey, Laura Linney, Ed Harris
1998|The Wedding Singer|Adam Sandler, Drew Barrymore
1998|There's Something About Mary|Cameron Diaz, Ben Stiller, Matt Dillon
1998|You've Got Mail|Tom Hanks, Meg Ryan, Greg Kinnear
1999|10 Things I Hate About You|Heath Ledger, Julia Stiles, Joseph Gordon-Levitt
1999|American Beauty|Kevin Spacey, Annette Bening
1999|Being John Malkovich|John Cusack, Cameron Diaz, Catherine Keener, John Malkovich
1999|Eyes Wide Shut|Tom Cruise, Nicole Kidman
1999|Fight Club|Brad Pitt, Edward Norton, Helena Bonham Carter
1999|Galaxy Quest|Tim Allen, Sigourney Weaver, Alan Rickman
1999|Magnolia|Tom Cruise, Julianne Moore, Philip Seymour Hoffman
1999|Notting Hill|Julia Roberts, Hugh Grant
1999|The Green Mile|Tom Hanks, Michael Clarke Duncan, Sam Rockwell
1999|The Matrix|Keanu Reeves, Laurence Fishburne, Carrie-Anne Moss, Hugo Weaving
1999|The Mummy|Brendan Fraser, Rachel Weisz
1999|The Phantom Menace|Liam Neeson, Ewan McGregor, Natalie Portman
1999|The Sixth Sense|Bruce Willis, Haley Joel Osment, Toni Collette
1999|The Talented Mr. Ripley|Matt Damon, Jude Law, Gwyneth Paltrow, Cate Blanchett
2000|Almost Famous|Billy Crudup, Kate Hudson, Frances McDormand
2000|Cast Away|Tom Hanks, Helen Hunt
2000|Charlie's Angels|Cameron Diaz, Drew Barrymore, Lucy Liu, Bill Murray
2000|Chocolat|Juliette Binoche, Johnny Depp, Judi Dench
2000|Crouching Tiger, Hidden Dragon|Chow Yun-fat, Michelle Yeoh, Zhang Ziyi
2000|Erin Brockovich|Julia Roberts, Albert Finney
2000|Gladiator|Russell Crowe, Joaquin Phoenix, Connie Nielsen
2000|Hollow Man|Kevin Bacon, Elisabeth Shue, Josh Brolin
2000|Meet the Parents|Robert De Niro, Ben Stiller
2000|Memento|Guy Pearce, Carrie-Anne Moss
2000|O Brother, Where Art Thou?|George Clooney, John Turturro, Tim Blake Nelson
2000|Shanghai Noon|Jackie Chan, Owen Wilson, Lucy Liu
2000|Snatch|Jason Statham, Brad Pitt, Benicio del Toro
2000|Unbreakable|Bruce Willis, Samuel L. Jackson, Robin Wright
2000|X-Men|Hugh Jackman, Patrick Stewart, Ian McKellen, Halle Berry
2001|A Beautiful Mind|Russell Crowe, Jennifer Connelly, Ed Harris
2001|Amélie|Audrey Tautou, Mathieu Kassovitz
2001|Bridget Jones's Diary|Renée Zellweger, Colin Firth, Hugh Grant
2001|Donnie Darko|Jake Gyllenhaal, Maggie Gyllenhaal, Patrick Swayze
2001|Harry Potter and the Philosopher's Stone|Daniel Radcliffe, Emma Watson, Rupert Grint, Maggie Smith
2001|Legally Blonde|Reese Witherspoon, Luke Wilson
2001|Monsters, Inc.|John Goodman, Billy Crystal, Steve Buscemi
2001|Moulin Rouge!|Nicole Kidman, Ewan McGregor, Jim Broadbent
2001|Ocean's Eleven|George Clooney, Brad Pitt, Matt Damon, Julia Roberts
2001|Shrek|Mike Myers, Eddie Murphy, Cameron Diaz, John Lithgow
2001|The Fast and the Furious|Vin Diesel, Paul Walker, Michelle Rodriguez
2001|The Fellowship of the Ring|Elijah Wood, Ian McKellen, Viggo Mortensen, Sean Bean
2001|The Princess Diaries|Anne Hathaway, Julie Andrews
2001|The Royal Tenenbaums|Gene Hackman, Anjelica Huston, Gwyneth Paltrow, Ben Stiller
2001|Training Day|Denzel Washington, Ethan Hawke
2001|Zoolander|Ben Stiller, Owen Wilson, Will Ferrell
2002|About a Boy|Hugh Grant, Nicholas Hoult, Toni Collette, Rachel Weisz
2002|Catch Me If You Can|Leonardo DiCaprio, Tom Hanks, Christopher Walken
2002|Chicago|Renée Zellweger, Catherine Zeta-Jones, Richard Gere
2002|Frida|Salma Hayek, Alfred Molina, Geoffrey Rush
2002|Gangs of New York|Leonardo DiCaprio, Daniel Day-Lewis, Cameron Diaz
2002|Minority Report|Tom Cruise, Colin Farrell, Samantha Morton
2002|Road to Perdition|Tom Hanks, Paul Newman, Jude Law, Daniel Craig
2002|Spider-Man|Tobey Maguire, Kirsten Dunst, Willem Dafoe
2002|The Bourne Identity|Matt Damon, Franka Potente, Chris Cooper
2002|The Hours|Nicole Kidman, Meryl Streep, Julianne Moore
2003|Bruce Almighty|Jim Carrey, Jennifer Aniston, Morgan Freeman
2003|Elf|Will Ferrell, James Caan, Zooey Deschanel
2003|Finding Nemo|Albert Brooks, Ellen DeGeneres, Willem Dafoe
2003|Kill Bill: Volume 1|Uma Thurman, Lucy Liu, Daryl Hannah
2003|Lost in Translation|Bill Murray, Scarlett Johansson
2003|Love Actually|Hugh Grant, Emma Thompson, Liam Neeson, Keira Knightley
2003|Mystic River|Sean Penn, Tim Robbins, Kevin Bacon, Laurence Fishburne
2003|Pirates of the Caribbean: The Curse of the Black Pearl|Johnny Depp, Orlando Bloom, Keira Knightley, Geoffrey Rush
2003|School of Rock|Jack Black, Joan Cusack
2003|The Last Samurai|Tom Cruise, Ken Watanabe
2003|The Return of the King|Elijah Wood, Viggo Mortensen, Sean Astin, Orlando Bloom
2004|Anchorman|Will Ferrell, Paul Rudd, Steve Carell
2004|Collateral|Tom Cruise, Jamie Foxx
2004|Eternal Sunshine of the Spotless Mind|Jim Carrey, Kate Winslet, Mark Ruffalo
2004|Harry Potter and the Prisoner of Azkaban|Daniel Radcliffe, Emma Watson, Gary Oldman, Alan Rickman
2004|Hotel Rwanda|Don Cheadle, Sophie Okonedo, Nick Nolte
2004|Mean Girls|Lindsay Lohan, Rachel McAdams, Amanda Seyfried
2004|Million Dollar Baby|Clint Eastwood, Hilary Swank, Morgan Freeman
2004|Shaun of the Dead|Simon Pegg, Nick Frost, Bill Nighy
2004|The Aviator|Leonardo DiCaprio, Cate Blanchett, Kate Beckinsale
2004|The Incredibles|Craig T. Nelson, Holly Hunter, Samuel L. Jackson
2004|The Notebook|Ryan Gosling, Rachel McAdams, James Garner
2004|Troy|Brad Pitt, Eric Bana, Orlando Bloom, Peter O'Toole
2005|Batman Begins|Christian Bale, Michael Caine, Liam Neeson, Cillian Murphy
2005|Brokeback Mountain|Heath Ledger, Jake Gyllenhaal, Michelle Williams, Anne Hathaway
2005|Charlie and the Chocolate Factory|Johnny Depp, Freddie Highmore, Helena Bonham Carter
2005|King Kong|Naomi Watts, Jack Black, Adrien Brody
2005|Mr. & Mrs. Smith|Brad Pitt, Angelina Jolie
2005|Pride & Prejudice|Keira Knightley, Matthew Macfadyen, Rosamund Pike, Donald Sutherland
2005|V for Vendetta|Natalie Portman, Hugo Weaving, John Hurt
2005|Walk the Line|Joaquin Phoenix, Reese Witherspoon
2005|Wedding Crashers|Owen Wilson, Vince Vaughn, Rachel McAdams
2006|Casino Royale|Daniel Craig, Eva Green, Mads Mikkelsen, Judi Dench
2006|Children of Men|Clive Owen, Julianne Moore, Michael Caine
2006|Dreamgirls|Jamie Foxx, Beyoncé, Eddie Murphy, Jennifer Hudson
2006|Little Miss Sunshine|Greg Kinnear, Toni Collette, Steve Carell, Paul Dano
2006|Night at the Museum|Ben Stiller, Robin Williams, Dick Van Dyke
2006|The Da Vinci Code|Tom Hanks, Audrey Tautou, Ian McKellen, Jean Reno
2006|The Departed|Leonardo DiCaprio, Matt Damon, Jack Nicholson, Mark Wahlberg
2006|The Devil Wears Prada|Meryl Streep, Anne Hathaway, Emily Blunt, Stanley Tucci
2006|The Holiday|Cameron Diaz, Kate Winslet, Jude Law, Jack Black
2006|The Prestige|Hugh Jackman, Christian Bale, Michael Caine, Scarlett Johansson
2006|The Queen|Helen Mirren, Michael Sheen
2006|Volver|Penélope Cruz, Carmen Maura
2007|American Gangster|Denzel Washington, Russell Crowe
2007|Atonement|Keira Knightley, James McAvoy, Saoirse Ronan
2007|Charlie Wilson's War|Tom Hanks, Julia Roberts, Philip Seymour Hoffman
2007|Hot Fuzz|Simon Pegg, Nick Frost, Jim Broadbent, Timothy Dalton
2007|Michael Clayton|George Clooney, Tilda Swinton, Tom Wilkinson
2007|No Country for Old Men|Tommy Lee Jones, Javier Bardem, Josh Brolin
2007|Superbad|Jonah Hill, Michael Cera, Seth Rogen, Emma Stone
2007|There Will Be Blood|Daniel Day-Lewis, Paul Dano
2007|Zodiac|Jake Gyllenhaal, Mark Ruffalo, Robert Downey Jr.
2008|Doubt|Meryl Streep, Philip Seymour Hoffman, Amy Adams, Viola Davis
2008|Frost/Nixon|Frank Langella, Michael Sheen, Kevin Bacon
2008|In Bruges|Colin Farrell, Brendan Gleeson, Ralph Fiennes
2008|Iron Man|Robert Downey Jr., Gwyneth Paltrow, Jeff Bridges
2008|Kung Fu Panda|Jack Black, Dustin Hoffman, Angelina Jolie, Jackie Chan
2008|Mamma Mia!|Meryl Streep, Amanda Seyfried, Pierce Brosnan, Colin Firth
2008|Slumdog Millionaire|Dev Patel, Freida Pinto, Anil Kapoor, Irrfan Khan
2008|The Dark Knight|Christian Bale, Heath Ledger, Gary Oldman, Morgan Freeman
2008|Tropic Thunder|Ben Stiller, Robert Downey Jr., Jack Black
2008|Twilight|Kristen Stewart, Robert Pattinson
2008|Vicky Cristina Barcelona|Javier Bardem, Penélope Cruz, Scarlett Johansson
2009|Avatar|Sam Worthington, Zoe Saldaña, Sigourney Weaver
2009|Inglourious Basterds|Brad Pitt, Christoph Waltz, Michael Fassbender
2009|Sherlock Holmes|Robert Downey Jr., Jude Law, Rachel McAdams
2009|Star Trek|Chris Pine, Zachary Quinto, Zoe Saldaña, Simon Pegg
2009|The Hangover|Bradley Cooper, Ed Helms, Zach Galifianakis
2009|The Proposal|Sandra Bullock, Ryan Reynolds
2009|Up in the Air|George Clooney, Vera Farmiga, Anna Kendrick
2009|Zombieland|Woody Harrelson, Jesse Eisenberg, Emma Stone
2010|Black Swan|Natalie Portman, Mila Kunis, Vincent Cassel
2010|Inception|Leonardo DiCaprio, Joseph Gordon-Levitt, Tom Hardy, Marion Cotillard
2010|Red|Bruce Willis, Morgan Freeman, John Malkovich, Helen Mirren
2010|Shutter Island|Leonardo DiCaprio, Mark Ruffalo, Ben Kingsley
2010|The Expendables|Sylvester Stallone, Jason Statham, Jet Li
2010|The King's Speech|Colin Firth, Geoffrey Rush, Helena Bonham Carter
2010|The Social Network|Jesse Eisenberg, Andrew Garfield, Justin Timberlake
2010|True Grit|Jeff Bridges, Hailee Steinfeld, Matt Damon
2011|Bridesmaids|Kristen Wiig, Maya Rudolph, Melissa McCarthy, Rose Byrne
2011|Crazy, Stupid, Love|Steve Carell, Ryan Gosling, Emma Stone, Kevin Bacon
2011|Drive|Ryan Gosling, Carey Mulligan, Bryan Cranston
2011|Fast Five|Vin Diesel, Paul Walker, Dwayne Johnson, Gal Gadot
2011|Midnight in Paris|Owen Wilson, Rachel McAdams, Marion Cotillard
2011|Moneyball|Brad Pitt, Jonah Hill, Philip Seymour Hoffman
2011|The Help|Emma Stone, Viola Davis, Octavia Spencer, Jessica Chastain
2011|The Iron Lady|Meryl Streep, Jim Broadbent, Olivia Colman
2011|Thor|Chris Hemsworth, Natalie Portman, Tom Hiddleston, Anthony Hopkins
2011|Tinker Tailor Soldier Spy|Gary Oldman, Colin Firth, Tom Hardy, Benedict Cumberbatch
2011|X-Men: First Class|James McAvoy, Michael Fassbender, Jennifer Lawrence, Kevin Bacon
2012|Argo|Ben Affleck, Bryan Cranston, Alan Arkin, John Goodman
2012|Django Unchained|Jamie Foxx, Christoph Waltz, Leonardo DiCaprio, Samuel L. Jackson
2012|Les Misérables|Hugh Jackman, Russell Crowe, Anne Hathaway, Eddie Redmayne
2012|Life of Pi|Suraj Sharma, Irrfan Khan
2012|Lincoln|Daniel Day-Lewis, Sally Field, Tommy Lee Jones
2012|Pitch Perfect|Anna Kendrick, Rebel Wilson
2012|Silver Linings Playbook|Bradley Cooper, Jennifer Lawrence, Robert De Niro
2012|Skyfall|Daniel Craig, Judi Dench, Javier Bardem, Ralph Fiennes
2012|The Avengers|Robert Downey Jr., Chris Evans, Scarlett Johansson, Chris Hemsworth
2012|The Hunger Games|Jennifer Lawrence, Josh Hutcherson, Woody Harrelson
2013|12 Years a Slave|Chiwetel Ejiofor, Michael Fassbender, Lupita Nyong'o
2013|American Hustle|Christian Bale, Amy Adams, Bradley Cooper, Jennifer Lawrence
2013|Dallas Buyers Club|Matthew McConaughey, Jared Leto, Jennifer Garner
2013|Gravity|Sandra Bullock, George Clooney
2013|Her|Joaquin Phoenix, Scarlett Johansson, Amy Adams
2013|Snowpiercer|Chris Evans, Song Kang-ho, Tilda Swinton
2013|The Great Gatsby|Leonardo DiCaprio, Tobey Maguire, Carey Mulligan
2013|The Heat|Sandra Bullock, Melissa McCarthy
2013|The Wolf of Wall Street|Leonardo DiCaprio, Jonah Hill, Margot Robbie
2014|Birdman|Michael Keaton, Edward Norton, Emma Stone, Naomi Watts
2014|Edge of Tomorrow|Tom Cruise, Emily Blunt, Bill Paxton
2014|Gone Girl|Ben Affleck, Rosamund Pike
2014|Guardians of the Galaxy|Chris Pratt, Zoe Saldaña, Dave Bautista, Bradley Cooper
2014|Interstellar|Matthew McConaughey, Anne Hathaway, Jessica Chastain, Michael Caine
2014|John Wick|Keanu Reeves, Willem Dafoe, Ian McShane
2014|Paddington|Ben Whishaw, Hugh Bonneville, Sally Hawkins, Nicole Kidman
2014|The Grand Budapest Hotel|Ralph Fiennes, Tony Revolori, Saoirse Ronan, Adrien Brody
2014|The Imitation Game|Benedict Cumberbatch, Keira Knightley
2014|Whiplash|Miles Teller, J. K. Simmons
2015|Creed|Michael B. Jordan, Sylvester Stallone, Tessa Thompson
2015|Jurassic World|Chris Pratt, Bryce Dallas Howard, Irrfan Khan
2015|Mad Max: Fury Road|Tom Hardy, Charlize Theron, Nicholas Hoult
2015|Spotlight|Michael Keaton, Mark Ruffalo, Rachel McAdams
2015|Spy|Melissa McCarthy, Jason Statham, Rose Byrne, Jude Law
2015|The Big Short|Christian Bale, Steve Carell, Ryan Gosling, Brad Pitt
2015|The Force Awakens|Daisy Ridley, John Boyega, Adam Driver, Harrison Ford
2015|The Martian|Matt Damon, Jessica Chastain, Jeff Daniels, Chiwetel Ejiofor
2015|The Revenant|Leonardo DiCaprio, Tom Hardy, Domhnall Gleeson
2016|Arrival|Amy Adams, Jeremy Renner, Forest Whitaker
2016|Deadpool|Ryan Reynolds, Morena Baccarin
2016|Fences|Denzel Washington, Viola Davis
2016|Hidden Figures|Taraji P. Henson, Octavia Spencer, Janelle Monáe, Kevin Costner
2016|La La Land|Ryan Gosling, Emma Stone
2016|Lion|Dev Patel, Nicole Kidman, Rooney Mara
2016|Moonlight|Mahershala Ali, Naomie Harris, Janelle Monáe
2017|Blade Runner 2049|Ryan Gosling, Harrison Ford, Ana de Armas
2017|Get Out|Daniel Kaluuya, Allison Williams, Catherine Keener
2017|Jumanji: Welcome to the Jungle|Dwayne Johnson, Kevin Hart, Jack Black, Karen Gillan
2017|The Greatest Showman|Hugh Jackman, Zac Efron, Michelle Williams, Zendaya
2017|The Shape of Water|Sally Hawkins, Michael Shannon, Octavia Spencer
2017|Thor: Ragnarok|Chris Hemsworth, Cate Blanchett, Idris Elba, Jeff Goldblum
2017|Three Billboards Outside Ebbing, Missouri|Frances McDormand, Woody Harrelson, Sam Rockwell
2017|Wonder Woman|Gal Gadot, Chris Pine, Robin Wright
2018|A Star Is Born|Bradley Cooper, Lady Gaga
2018|Black Panther|Chadwick Boseman, Michael B. Jordan, Lupita Nyong'o, Daniel Kaluuya
2018|Bohemian Rhapsody|Rami Malek, Lucy Boynton, Mike Myers
2018|Crazy Rich Asians|Constance Wu, Henry Golding, Michelle Yeoh, Awkwafina
2018|Green Book|Viggo Mortensen, Mahershala Ali
2018|The Favourite|Olivia Colman, Emma Stone, Rachel Weisz
2019|Joker|Joaquin Phoenix, Robert De Niro
2019|Knives Out|Daniel Craig, Ana de Armas, Chris Evans, Christopher Plummer
2019|Little Women|Saoirse Ronan, Emma Watson, Florence Pugh, Timothée Chalamet
2019|Marriage Story|Adam Driver, Scarlett Johansson, Laura Dern
2019|Once Upon a Time in Hollywood|Leonardo DiCaprio, Brad Pitt, Margot Robbie
2019|Parasite|Song Kang-ho, Lee Sun-kyun, Cho Yeo-jeong
2019|The Irishman|Robert De Niro, Al Pacino, Joe Pesci
2021|Dune|Timothée Chalamet, Rebecca Ferguson, Oscar Isaac, Zendaya
2021|No Time to Die|Daniel Craig, Léa Seydoux, Rami Malek
2021|Spider-Man: No Way Home|Tom Holland, Zendaya, Benedict Cumberbatch, Willem Dafoe
2022|Everything Everywhere All at Once|Michelle Yeoh, Ke Huy Quan, Jamie Lee Curtis
2022|The Banshees of Inisherin|Colin Farrell, Brendan Gleeson, Barry Keoghan
2022|The Batman|Robert Pattinson, Zoë Kravitz, Paul Dano, Colin Farrell
2022|Top Gun: Maverick|Tom Cruise, Miles Teller, Jennifer Connelly
2023|Barbie|Margot Robbie, Ryan Gosling, America Ferrera
2023|Oppenheimer|Cillian Murphy, Emily Blunt, Matt Damon, Robert Downey Jr.
2023|Poor Things|Emma Stone, Mark Ruffalo, Willem Dafoe
`;
