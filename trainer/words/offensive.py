"""What WordNet calls people that no key may, beyond the slurs that it marks itself. Model-labelled."""

# With all their kinds: people by race, body, mind or sex, and terms of abuse.
OFFENSIVE_KINDS = frozenset(
    """
    african.n.01 amerindian.n.01 black.n.05 ethnic.n.01 gentile.n.02 golliwog.n.01 mestizo.n.01
    mixed-blood.n.01 oriental.n.01 outcaste.n.01 person_of_color.n.01 primitive.n.01 race.n.03 white.n.01
    cripple.n.01 freak.n.01 handicapped_person.n.01 large_person.n.01 leper.n.01 lunatic.n.01 mute.n.01
    neurotic.n.01 psychotic.n.01 small_person.n.01 spastic.n.01 thin_person.n.01
    heterosexual.n.01 homosexual.n.01 libertine.n.01 masturbator.n.01 pansexual.n.01 pervert.n.01
    prostitute.n.01 sensualist.n.01 sex_object.n.01 transsexual.n.02 transvestite.n.01
    abomination.n.01 clumsy_person.n.01 coward.n.01 defecator.n.01 drug_user.n.01 drunkard.n.01
    dysphemism.n.01 failure.n.04 idler.n.01 ignoramus.n.01 pisser.n.01 rustic.n.01 simpleton.n.01
    cunt.n.02 unpleasant_person.n.01 weakling.n.01
    """.split()  # noqa: SIM905
)

# Words that insult a person, though they may name an animal or a thing, or their sense has a polite name.
INSULTS = frozenset(
    """
    abo aborigine b-girl baboo babu bag_lady baggage battle-ax battle-axe beaner beldam beldame bimbo bird
    broad bunny bunny_girl bushman by-blow canuck catamite chachka chick commie concubine coolie cooly
    courtesan cripple crone cuckold deaf-mute dirty_old_man doll dominatrix dotard doxy drunk dummy dweeb
    eskimo eunuch fag faggot fagot fairy fancy_man fancy_woman fishwife freak frog geek gimp gipsy goy
    gringo guttersnipe gypsy hag heathen hindoo homo hottentot hunchback illegitimate illegitimate_child
    infidel jewess jezebel junkie junky kaffir kafir kept_woman lapp lascar limey lolita lunatic mammy
    maniac mantrap marrano mestiza midget minx mohammedan mollycoddle mongol mongoloid monkey moor moron
    muhammadan muhammedan nerd niggard nip nut nutter nymphet odalisque old_maid pachuco pansy papist
    papoose pappoose peon pig pimp pinko polack pom pommy ponce queer rat red_indian retard sassenach savage
    sex_bomb sex_kitten sexpot siamese_twin skank skirt spook squint-eye stud tart tchotchke tchotchkeleh
    tinker tramp tsatske tshatshke vamp virago wench yenta
    """.split()  # noqa: SIM905
)
