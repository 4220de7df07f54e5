# Words for resolving pronouns in CoNLL-U documents. All but the pronouns themselves are lemmas, in lower case.

pronouns:
  he: [he, him, his, himself]
  she: [she, her, hers, herself]
  it: [it, its, itself]
  they: [they, them, their, theirs, themselves, themself, em, "'em", "’em"]
reflexives: [himself, herself, itself, themselves, themself]
speaker: [i, me, my, mine, myself]
addressee: [you, your, yours, yourself, yourselves, ya]
speaker_group: [we, us, our, ours, ourselves, "'s", "’s"]

masculine: [actor, baron, boy, boyfriend, brother, businessman, chairman, count, dad, daddy, dude, duke, earl, emperor,
            father, gentleman, grandfather, grandpa, grandson, guy, husband, king, lad, lord, male, man, monk, mr, mr.,
            nephew, papa, pope, prince, sir, son, spokesman, uncle, waiter, widower]
feminine: [actress, aunt, baroness, bride, chairwoman, countess, dame, daughter, duchess, empress, female, girl,
           girlfriend, granddaughter, grandma, grandmother, lady, madam, mama, miss, mom, mommy, mother, mrs, mrs., ms,
           ms., mum, niece, nun, princess, queen, sister, spokeswoman, waitress, widow, wife, woman]
# Given names and their endings only suggest a gender, so they are evidence and never a filter.
masculine_names: [adam, alan, albert, alexander, andrew, anthony, arthur, ben, bill, bob, brian, carl, charles, dan,
                  daniel, dave, david, donald, edward, eric, frank, fred, gary, george, harry, henry, jack, james, jason,
                  jeff, jim, joe, john, jonathan, joseph, joshua, kevin, larry, louis, luke, mark, martin, matt, matthew,
                  michael, mike, nick, patrick, paul, peter, philip, richard, robert, ron, ryan, scott, stephen, steve,
                  steven, thomas, tim, tom, tony, walter, william]
feminine_names: [alice, amy, ann, anne, beth, betty, carol, caroline, catherine, charlotte, claire, deborah, diane,
                 dorothy, elizabeth, ellen, emily, grace, hannah, heather, helen, jane, janet, jennifer, jenny, jill,
                 joan, judy, julie, karen, kate, katherine, kathy, lauren, lucy, margaret, marie, mary, megan, michelle,
                 nancy, nicole, rachel, rose, ruth, sally, sarah, sharon, sophie, stephanie, sue, susan, wendy]
feminine_endings: [a, ette, elle, ine]

# These stand in for the entity type where a corpus gives none.
persons: [adult, anybody, anyone, artist, author, baby, boss, child, citizen, client, colleague, cousin, customer,
          director, doctor, driver, employee, everybody, everyone, friend, governor, judge, kid, lawyer, leader, manager,
          member, minister, neighbor, nobody, nurse, officer, official, owner, parent, partner, patient, people, person,
          player, president, professor, reader, researcher, resident, scientist, senator, soldier, somebody, someone,
          student, teacher, user, visitor, worker, writer]
# Singular nouns that "they" can take up.
collectives: [administration, agency, army, audience, band, bank, board, class, club, committee, community, company,
              council, couple, court, crew, crowd, family, firm, government, group, jury, organization, party, police,
              population, public, school, staff, team]
# Heads whose own number says nothing: "a lot of books", "some of the cake".
quantities: [all, any, both, bunch, couple, dozen, each, few, half, handful, kind, lot, majority, many, more, most, none,
             number, pair, percent, plenty, rest, series, set, several, some, sort, ton, type, variety, "%"]
negatives: ["no", nobody, none, nothing, neither]
interrogatives: [what, which, who, whom, whose, whatever, where]

# Implicit causality: in "A verbed B because he ...", whom the explanation tends to be about.
subject_causes: [amaze, amuse, anger, annoy, apologize, astonish, attract, betray, bore, bother, call, charm, cheat,
                 confess, confuse, deceive, delight, disappoint, disturb, embarrass, fascinate, frighten, hurt, impress,
                 inspire, intimidate, irritate, lie, offend, phone, please, scare, shock, surprise, telephone, upset, worry]
object_causes: [admire, adore, appreciate, arrest, blame, choose, comfort, congratulate, criticize, despise, dislike,
                enjoy, envy, fear, fire, hate, help, hire, like, love, notice, pity, praise, prefer, punish, recommend,
                respect, reward, scold, sue, thank, trust, value]
explanations: [because, cause, cuz, since, as]
# After a transfer, talk tends to move to the receiver.
transfers: [bring, give, hand, lend, offer, pass, pay, sell, send, show, throw]
saying: [add, admit, announce, answer, argue, ask, claim, comment, complain, confirm, declare, deny, describe, explain,
         insist, mention, note, reply, report, respond, say, state, suggest, talk, tell, warn, write]
thinking: [agree, believe, decide, expect, feel, forget, hate, hear, hope, know, learn, like, love, realize, remember,
           see, think, try, understand, want, wish, wonder, worry]

# Selectional restrictions.
locations: [at, from, in, inside, into, "on"]
happening: [begin, continue, end, finish, happen, last, occur, start, take]
seeming: [appear, depend, feel, look, matter, mean, rain, seem, snow, sound, turn]
handling: [apply, break, bring, buy, carry, clean, cook, cut, drink, drop, eat, fill, grab, hold, keep, mix, open, pick,
           pour, pull, put, sell, take, throw, touch, wash, wear]
performing: [appreciate, believe, deny, do, doubt, explain, know, mean, realize, say, try, understand]
