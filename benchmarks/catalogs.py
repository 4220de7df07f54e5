"""Generated catalogue files of any size, in several shapes."""

import csv
import random
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, count, islice, product
from pathlib import Path
from typing import Any

from benchmarks.workloads import products

Row = dict[str, Any]

_KINDS = [
    *("sofa", "armchair", "dining table", "coffee table", "desk", "bookcase", "floor lamp", "rug", "mirror", "bed"),
    *("jacket", "shirt", "dress", "sweater", "backpack", "kettle", "toaster", "headphones", "speaker", "watch"),
]
_COLORS = ["Black", "White", "Grey", "Navy", "Red", "Blue", "Green", "Beige", "Brown", "Light Blue", "Dark Green"]
_MATERIALS = ["Oak", "Walnut", "Steel", "Cotton", "Wool", "Leather", "Linen", "Glass", "Bamboo"]
_QUALITIES = ["Classic", "Slim", "Compact", "Deluxe", "Everyday", "Vintage", "Modern", "Essential", "Pro", "Travel"]
_CLAIMS = [
    "Built to last, and easy to keep clean.",
    "It ships within {} days, with free returns.",
    'Rated "excellent" by {} of our customers.',
    "Designed in our own studio, from responsibly sourced materials.",
    "Comes with a {}-month guarantee.",
]
_SYLLABLES = ["".join(parts) for parts in product("bdfghklmnprstv", "aeiou", ["", "n", "r", "l"])]
_SHOPIFY_COLUMNS = (
    "Handle,Title,Body (HTML),Vendor,Type,Tags,Published,Option1 Name,Option1 Value,Option2 Name,Option2 Value,"
    "Option3 Name,Option3 Value,Variant SKU,Variant Grams,Variant Inventory Tracker,Variant Inventory Qty,"
    "Variant Inventory Policy,Variant Fulfillment Service,Variant Price,Variant Compare At Price,"
    "Variant Requires Shipping,Variant Taxable,Variant Barcode,Image Src,Image Position,Image Alt Text,Gift Card,"
    "SEO Title,SEO Description,Variant Image,Variant Weight Unit,Variant Tax Code,Cost per item,Status"
)


def _coined(chance: random.Random) -> str:
    return "".join(chance.choices(_SYLLABLES, k=chance.randint(2, 3))).title()


def shop(size: int) -> Iterator[Row]:
    """Each item has its own name, description and link. Brands and coined words grow in number with the shop."""
    chance = random.Random(size)
    lines = [_coined(chance) for _ in range(size // 5 + 1)]
    brands = [_coined(chance) + chance.choice(["", "", " Home", " & Co"]) for _ in range(2 * int(size**0.5) + 1)]
    popularity = list(accumulate(1 / rank for rank in range(1, len(brands) + 1)))
    for number in range(size):
        kind, material = chance.choice(_KINDS), chance.choice(_MATERIALS)
        model = chance.choice(["", "", f" {chance.randrange(10, 999)}", f" {chance.choice('SXZ')}{number % 97}"])
        name = f"{chance.choice(lines)} {chance.choice(_QUALITIES)} {material} {kind.title()}{model}"
        claims = " ".join(claim.format(chance.randrange(2, 99)) for claim in chance.sample(_CLAIMS, 3))
        yield {
            "sku": f"{kind[:2].upper()}-{number:07}",
            "name": name,
            "category": kind.title(),
            "brand": chance.choices(brands, cum_weights=popularity)[0],
            "color": chance.choice(_COLORS),
            "material": material,
            "price": f"${int(chance.lognormvariate(4.5, 1)) + 1}.{chance.choice(['00', '49', '95', '99'])}",
            "rating": chance.randrange(25, 51) / 10,
            "stock": chance.choice([0, chance.randrange(200), chance.randrange(20)]),
            "description": f"Meet the {name}. {claims}",
            "url": f"https://shop.example/p/{number}",
        }


def _variants(number: int, item: Row, chance: random.Random) -> Iterator[Row]:
    """Only a product's first row holds its title and its text."""
    colors, sizes = chance.sample(_COLORS, chance.randint(1, 2)), ["S", "M", "L", "XL"][: chance.randint(1, 4)]
    row = {
        "Title": item["name"],
        "Body (HTML)": f"<p>{item['description']}</p>\n<ul><li>{item['material']}</li></ul>",
        "Vendor": item["brand"],
        "Type": item["category"],
        "Tags": f"{item['material']}, {chance.choice(_QUALITIES)}",
        "Published": "true",
        "Option1 Name": "Color",
        "Option2 Name": "Size",
        "Image Src": f"{item['url']}.jpg",
        "Image Position": 1,
        "Gift Card": "false",
        "Status": chance.choice(["active"] * 19 + ["draft"]),
    }
    for place, (color, size) in enumerate(product(colors, sizes)):
        yield (
            dict.fromkeys(_SHOPIFY_COLUMNS.split(","), "")
            | (row if place == 0 else {})
            | {
                "Handle": f"{item['name'].lower().replace(' ', '-')}-{number}",
                "Option1 Value": color,
                "Option2 Value": size,
                "Variant SKU": f"{item['sku']}-{place}",
                "Variant Grams": chance.randrange(100, 5000, 50),
                "Variant Inventory Tracker": "shopify",
                "Variant Inventory Qty": chance.randrange(30),
                "Variant Inventory Policy": "deny",
                "Variant Fulfillment Service": "manual",
                "Variant Price": item["price"].removeprefix("$"),
                "Variant Requires Shipping": "true",
                "Variant Taxable": "true",
                "Variant Barcode": chance.randrange(10**12, 10**13),
                "Variant Weight Unit": "kg",
            }
        )


def shopify(size: int) -> Iterator[Row]:
    """A product export, with a row for each variant."""
    chance = random.Random(size)
    rows = (row for number, item in zip(count(), shop(size // 3 + 10)) for row in _variants(number, item, chance))
    return islice(rows, size)


def price_list(size: int) -> Iterator[Row]:
    """The shop's distinct names, with few other columns."""
    for number, item in enumerate(shop(size)):
        yield {"id": number} | {column: item[column] for column in ("name", "category", "color", "price")}


def stock_list(size: int) -> Iterator[Row]:
    """With no name and no category, each item's description is its noun."""
    return ({"sku": item["sku"], "description": item["name"], "price": item["price"]} for item in shop(size))


def cars(size: int) -> Iterator[Row]:
    """A column that is said, the model, has about one distinct text for every four rows."""
    chance = random.Random(size)
    makes, lines = [_coined(chance) for _ in range(60)], [_coined(chance) for _ in range(size // 30 + 1)]
    trims = product(["GT", "Sport", "Touring", "SE", "1.6 TDI", "2.0 Hybrid", "Limited Edition"], ["", "Auto", "4x4"])
    endings = [" ".join(trim).strip() for trim in trims]
    models = [f"{chance.choice(lines)} {chance.choice(endings)}" for _ in range(size // 3 + 1)]
    for number in range(size):
        yield {
            "id": number,
            "make": chance.choice(makes),
            "model": chance.choice(models),
            "body": chance.choice(["SUV", "sedan", "hatchback"]),
            "year": chance.randrange(2000, 2026),
            "color": chance.choice(_COLORS),
            "price": chance.randrange(2000, 60_000, 50),
        }


SHAPES: dict[str, Callable[[int], Iterable[Row]]] = {
    "plain": products,
    "price list": price_list,
    "shop": shop,
    "Shopify": shopify,
    "cars": cars,
    "stock list": stock_list,
}


def write_catalog(folder: Path, shape: str, size: int) -> Path:
    path, rows = folder / f"{shape}-{size}.csv", iter(SHAPES[shape](size))
    first = next(rows)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(first))
        writer.writeheader()
        writer.writerow(first)
        writer.writerows(rows)
    return path
