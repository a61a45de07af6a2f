"""What a column's header says that it is for, in the languages that tables most often come in."""

import re
import unicodedata

from pnp.expressions.scope import column_name

_WORDS = {
    "id": "id uid n no nr num number numero nummer numer serial index code ref sku seq číslo номер 番号 编号",
    "aside": "notes note comment comments todo status remarks memo notas notizen version artist author "
    "illustrator commentaire commentaires remarques kommentar comentarios opmerkingen uwagi 備考 备注",
    # These can only mean the number of copies. Those under "count" could also count something on the card.
    "copies": "qty quantity copies qté quantité exemplaires anzahl anz stück stückzahl exemplare kopien "
    "cantidad cant copias ejemplares unidades quantidade qtd qtde exemplares quantità qtà copie aantal "
    "exemplaren kopieën antal antall kopior kopier ilość sztuk kopie kopii počet kusů darab darabszám "
    "mennyiség määrä kpl lukumäärä cantitate količina adet ποσότητα αντίγραφα количество колво копии "
    "копий кількість 枚数 数量 张数 수량 כמות العدد الكمية",
    "count": "count copy frequency freq many nombre nb nbre menge liczba",
    "amount": "amount",
    "title": "name title nom titre nombre título nome titolo titel naam namn navn nazwa tytuł název "
    "jméno név nimi nume naziv isim όνομα название имя назва 名前 名称 名 이름",
    "text": "text effect effects rules rule description ability abilities body texte effet règle texto "
    "efecto efeito testo effetto effekt regeltext beschreibung fähigkeit wirkung habilidad habilidade "
    "abilità capacité descripción descrição descrizione tekst beschrijving beskrivning beskrivelse opis "
    "efekt popis szöveg hatás leírás teksti kuvaus descriere efect açıklama κείμενο текст эффект ефект "
    "описание опис 効果 效果 テキスト 描述",
    "art": "art image picture img artwork illustration photo file bild imagen imagem immagine "
    "afbeelding bilde billede obraz obrazek obrázek kép kuva картинка изображение 画像",
    "quote": "flavor flavour quote lore ambiance citation zitat cita ambientación citazione",
    "cost": "cost price mana coût prix kosten preis coste costo precio custo preço prezzo prijs kostnad "
    "pris koszt cena költség hinta цена стоимость вартість コスト 费用",
    "type": "type category suit class faction kind typ tipo categorie kategorie categoria soort rodzaj "
    "típus tyyppi tip тип 種類 タイプ 类型",
    "color": "color colour couleur farbe colore cor kleur färg farve kolor barva цвет",
    "icon": "icon symbol icône symbole icono símbolo icona ícone ikona",
    # Words that can be ignored when working out what a column holds.
    "piece": "card carte carta karte kaart kort karta карта カード",
    "pieces": "cards cartes cartas karten kaarten kart karet карты карт deck mazo baraja mazzo baralho "
    "paquet",
    "filler": "of in per the to print total how needed required wanted de du des d la le en el di im "
    "der nel w van het",
}
_COMPOUND = re.compile("^(karten|kaart|card|カード|卡牌)(?=[^_])(?!(s|en)(_|$))")


def header_words(header: str) -> list[str]:
    """Without accents. `cardName` and `Kartenname` are two words each, and `#` is `number`."""
    bare = "".join(c for c in unicodedata.normalize("NFD", header) if not "\u0300" <= c <= "\u036f")
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFC", bare))
    name = column_name(re.sub("[#№]", " number ", re.sub("º|(?<=[Кк]ол)-", "", spaced)))
    return _COMPOUND.sub(r"\1_", name).split("_")


ROLE_WORDS = {role: frozenset(header_words(words)) for role, words in _WORDS.items()}
