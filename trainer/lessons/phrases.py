"""What the printouts and exports say, in each language."""

from dataclasses import dataclass

from trainer.words import Language


@dataclass(frozen=True)
class Phrases:
    name: str
    date: str
    blanks: str
    blanks_task: str
    blanks_task_with_articles: str
    bank: str
    bank_task: str
    hunt: str
    hunt_task: str
    also: str
    team_sheet: str
    team: str
    round: str
    letter: str
    points: str
    total: str
    scoring: str
    scoreboard: str
    flashcards: str
    flashcards_task: str
    word_list: str
    review: str
    review_task: str
    key: str
    unpictured: str
    unsure: str
    unplaced: str
    inscriptions: str
    picture: str
    what_is_this: str
    drag_task: str


PHRASES: dict[Language, Phrases] = {
    "en": Phrases(
        name="Name:",
        date="Date:",
        blanks="Name the things",
        blanks_task="Write the word for each number.",
        blanks_task_with_articles="Write the word for each number.",
        bank="Choose the word",
        bank_task="Use the words in the box. Write each one next to its number.",
        hunt="Letter hunt",
        hunt_task="Find something in the picture that starts with each letter. Use a new word every time.",
        also="also:",
        team_sheet="Team sheet",
        team="Team",
        round="Round",
        letter="Letter",
        points="Points",
        total="Total",
        scoring="3 points for a word that only your team wrote. 1 point if another team wrote it too.",
        scoreboard="Scoreboard",
        flashcards="Flashcards",
        flashcards_task="Cut on the solid lines and fold on the dashed ones. Or cut both, and play pairs.",
        word_list="Word list",
        review="Review",
        review_task="Look at the word and say it. Cover it, write it, then check. Do it twice.",
        key="Answer key",
        unpictured="Not marked in the pictures:",
        unsure="Unsure:",
        unplaced="Not marked:",
        inscriptions="Lettering:",
        picture="Picture",
        what_is_this="What is this?",
        drag_task="Drag each word onto the thing that it names.",
    ),
    "fr": Phrases(
        name="Nom :",
        date="Date :",
        blanks="Nomme ce que tu vois",
        blanks_task="Écris le mot qui correspond à chaque numéro.",
        blanks_task_with_articles="Écris le mot qui correspond à chaque numéro, avec son article.",
        bank="Choisis le mot",
        bank_task="Utilise les mots de l’encadré. Écris chacun d’eux à côté de son numéro.",
        hunt="La chasse aux lettres",
        hunt_task="Trouve dans l’image un mot qui commence par chaque lettre. Ne répète aucun mot.",
        also="aussi :",
        team_sheet="Feuille d’équipe",
        team="Équipe",
        round="Manche",
        letter="Lettre",
        points="Points",
        total="Total",
        scoring="3 points pour un mot que seule ton équipe a écrit. 1 point si une autre équipe l’a aussi.",
        scoreboard="Tableau des scores",
        flashcards="Cartes-images",
        flashcards_task="Découpe sur les traits, plie sur les pointillés. Ou découpe tout : fais des paires.",
        word_list="Liste des mots",
        review="Révision",
        review_task="Regarde le mot et dis-le. Cache-le, écris-le, puis vérifie. Fais-le deux fois.",
        key="Corrigé",
        unpictured="Non repérés dans les images :",
        unsure="Incertains :",
        unplaced="Non repérés :",
        inscriptions="Inscriptions :",
        picture="Image",
        what_is_this="Qu’est-ce que c’est ?",
        drag_task="Fais glisser chaque mot sur ce qu’il désigne.",
    ),
    "es": Phrases(
        name="Nombre:",
        date="Fecha:",
        blanks="Nombra lo que ves",
        blanks_task="Escribe la palabra que corresponde a cada número.",
        blanks_task_with_articles="Escribe la palabra que corresponde a cada número, con su artículo.",
        bank="Elige la palabra",
        bank_task="Usa las palabras del recuadro. Escribe cada una junto a su número.",
        hunt="A la caza de letras",
        hunt_task="Busca en la imagen algo que empiece por cada letra. No repitas ninguna palabra.",
        also="también:",
        team_sheet="Hoja del equipo",
        team="Equipo",
        round="Ronda",
        letter="Letra",
        points="Puntos",
        total="Total",
        scoring="3 puntos por una palabra que solo escribió tu equipo. 1 punto si otro también la tiene.",
        scoreboard="Marcador",
        flashcards="Tarjetas",
        flashcards_task="Recorta por las líneas y dobla por las de puntos. O recorta todo y busca parejas.",
        word_list="Lista de palabras",
        review="Repaso",
        review_task="Mira la palabra y dila. Tápala, escríbela y compruébala. Hazlo dos veces.",
        key="Soluciones",
        unpictured="Sin señalar en las imágenes:",
        unsure="Dudosas:",
        unplaced="Sin señalar:",
        inscriptions="Letreros:",
        picture="Imagen",
        what_is_this="¿Qué es esto?",
        drag_task="Arrastra cada palabra hasta lo que nombra.",
    ),
}
