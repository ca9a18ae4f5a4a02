"""The words on the printed pages."""

TEXT = {
    "en": {
        "title": "Surprise cards",
        "page": "Page {page} of {pages}",
        "needs": "A solo game needs {solo} pages of cards, and a standard game {standard}.",
        "blanks": "Blank cards: write your own",
        "track": "The track",
        "start": "Start",
        "lap": "After {lap}, go on to 1 and count a lap.",
        "pieces": "The pieces",
        "costumes": "Costumes: {costumes}.",
        "drawing": "Drawing a card",
        "when": "Solo, draw when your words land you on an S! square. With several people, each player or"
        " team draws at the end of every turn.",
        "order": "Apply the effects in the order of their small numbers. Nothing falls below zero. On a card"
        " drawn by another card, ignore “Draw”.",
        "after": "Replace a blank with the next card. When you have finished, shuffle the used cards and put"
        " them under the pile.",
    },
    "fr": {
        "title": "Cartes surprise",
        "page": "Page {page} sur {pages}",
        "needs": "Il faut {solo} pages de cartes pour une partie en solo, {standard} pour une partie"
        " standard.",
        "blanks": "Cartes vierges : inventez les vôtres",
        "track": "La piste",
        "start": "Départ",
        "lap": "Après {lap}, passez à 1 et comptez un tour de piste.",
        "pieces": "Les pièces",
        "costumes": "Costumes : {costumes}.",
        "drawing": "Piocher une carte",
        "when": "En solo, piochez quand vos mots vous amènent sur une case S!. À plusieurs, chaque joueur ou"
        " équipe pioche à la fin de chaque tour.",
        "order": "Appliquez les effets dans l’ordre de leurs petits numéros. Rien ne descend sous zéro. Sur"
        " une carte piochée grâce à une autre, ignorez «\u00a0Piochez\u00a0».",
        "after": "Remplacez une carte vierge par la suivante. À la fin, mélangez les cartes utilisées et"
        " glissez-les sous la pioche.",
    },
    "es": {
        "title": "Cartas sorpresa",
        "page": "Página {page} de {pages}",
        "needs": "Una partida en solitario necesita {solo} páginas de cartas; una estándar, {standard}.",
        "blanks": "Cartas en blanco: inventa las tuyas",
        "track": "El recorrido",
        "start": "Salida",
        "lap": "Después del {lap}, pasa al 1 y cuenta una vuelta.",
        "pieces": "Las piezas",
        "costumes": "Disfraces: {costumes}.",
        "drawing": "Robar una carta",
        "when": "En solitario, roba cuando tus palabras te lleven a una casilla S!. Con varias personas, cada"
        " jugador o equipo roba al final de cada turno.",
        "order": "Aplica los efectos en el orden de sus números pequeños. Nada baja de cero. En una carta"
        " robada gracias a otra, ignora «Roba».",
        "after": "Cambia una carta en blanco por la siguiente. Al terminar, baraja las cartas usadas y ponlas"
        " debajo del mazo.",
    },
}
