"""Small model-written files in the shapes that shops export."""

import csv
import io
import json
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlg_refexp import Catalog, Conversation, RefexpError

SHOPIFY = """\
Handle,Title,Vendor,Type,Published,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant SKU,\
Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Fulfillment Service,Variant Price,\
Image Src,Cost per item,Status
tee,Plain Tee,Acme,Shirts,TRUE,Size,S,Color,Red,,shopify,2,deny,manual,20,https://a.example/1.jpg,7,active
tee,,,,,,M,,Red,,shopify,0,deny,manual,22,,7,
tee,,,,,,,,,,,,,,,https://a.example/2.jpg,,
mug,Camp Mug,Acme,Mugs,TRUE,Title,Default Title,,,MUG-1,,0,deny,manual,9,,2,active
cap,Trail Cap,Acme,Hats,TRUE,Colour,Blue,,,,shopify,5,deny,manual,12,,3,draft
cap,,,,,,Green,,,,shopify,5,deny,manual,12,,3,
"""
NEWER_SHOPIFY = """\
Title,URL handle,Product category,Type,Published on online store,SKU,Option1 name,Option1 value,Price,\
Compare-at price,Inventory tracker,Inventory quantity,Continue selling when out of stock,\
Color (product.metafields.shopify.color-pattern)
Trail Cap,cap,Apparel & Accessories > Hats,,TRUE,C1,Color,Red,12,15,shopify,0,DENY,red; blue
,cap,,,,C2,,Blue,13,,shopify,0,CONTINUE,
"""
WOOCOMMERCE = """\
ID,Type,SKU,Name,Published,Visibility in catalog,In stock?,Stock,Date sale price ends,Sale price,Regular price,\
Categories,Parent,Attribute 1 name,Attribute 1 value(s),Attribute 1 visible,Attribute 2 name,Attribute 2 value(s)
1,variable,hood,Hoodie,1,visible,1,4,,,,"Sale, Clothing > Hoodies",,Color,"Red, Blue",1,Size,"S, M"
2,variation,,"Hoodie - Red, S",1,visible,1,parent,2999-01-01,40,45,,id:1,Color,Red,,Size,S
3,variation,,Hoodie - Blue,1,visible,0,,2001-01-01,40,45,,hood,Color,Blue,,Size,
4,"simple, virtual",,Belt,1,hidden,1,,,,55,Accessories,,Material,Seconds,0,,
5,variable,cap,Cap,-1,visible,1,,,,,Caps,,Color,Red,1,,
6,variation,,Cap - Red,1,visible,1,,,,15,,cap,Color,Red,,,
7,grouped,,Bundle,1,visible,1,,,,,,,,,,,
"""
MAGENTO = """\
sku,store_view_code,attribute_set_code,product_type,categories,name,product_online,visibility,price,\
additional_attributes,qty,is_in_stock,configurable_variations
H-S,,Top,simple,,Hero Hoodie-S-Gray,1,Not Visible Individually,54,"size=S,color=Gray,buyer=Ann",9,1,
H-M,,Top,simple,,Hero Hoodie-M-Gray,2,Not Visible Individually,54,"size=M,color=Gray",9,1,
H,,Top,configurable,Default Category/Men/Hoodies & Sweatshirts,Hero Hoodie,1,"Catalog, Search",54,material=Wool,0,1,\
"sku=H-S,size=S,color=Gray|sku=H-M,size=M,color=Gray"
B,,Bag,simple,Default Category/Gear/Bags,Joust Duffle,1,Not Visible Individually,34,,9,1,
B,fr,Bag,simple,,Sac Joust,,,,,,,
"""
GOOGLE = """\
id|title|image_link|availability|price|color|size|item_group_id|product_type|shipping
A1|Oxford Shirt - Blue, M|https://a.example/1.jpg|in_stock|40.00 GBP|Blue|M|A|Men > Shirts & Tops|GB:::4.00 GBP
A2|Oxford Shirt - White, L|https://a.example/2.jpg|out of stock|40.00 GBP|White|L|A|Men > Shirts & Tops|
"""


def test_shopify(read, said):
    catalog = read(SHOPIFY)
    assert said(catalog) == {
        "tee-s-red": "the red Plain Tee in size S for 20",
        "tee-m-red": "the red Plain Tee in size M for 22",
        "MUG-1": "the Camp Mug for 9",
        "cap-blue": "the blue Trail Cap for 12",
        "cap-green": "the green Trail Cap for 12",
    }
    assert catalog.find([], available=True) == ["tee-s-red", "MUG-1"]
    assert [catalog["tee-m-red"][name] for name in ("Type", "Colour")] == ["shirt", "red"]
    assert [str(note) for note in catalog.notes] == ["line 4: it only adds an image"]


def test_a_shopify_export_without_its_titles_still_keeps_drafts_off_sale(read):
    rows = [line.split(",") for line in SHOPIFY.splitlines()]
    catalog = read("\n".join(",".join([handle, *rest]) for handle, _, *rest in rows))
    assert catalog.find([], available=True) == ["tee-s-red", "MUG-1"]


def test_a_shop_s_price_and_stock_go_by_their_usual_names(read):
    chat = Conversation(read(SHOPIFY))
    assert chat.say("{item.stock} at {item.price}", item="tee-s-red").text == "2 at 20"


def test_newer_shopify(read, said):
    catalog = read(NEWER_SHOPIFY)
    assert said(catalog) == {"C1": "the red Trail Cap for 12", "C2": "the blue Trail Cap for 13"}
    assert (catalog["C2"]["Type"], catalog.find([], available=True)) == ("hat", ["C2"])


def test_woocommerce(read):
    catalog = read(WOOCOMMERCE)
    columns = ("Name", "Type", "Color", "Size", "price")
    assert {item: [values.get(name) for name in columns] for item, values in catalog.items()} == {
        "2": ["Hoodie", "hoodie", "red", "S", 40],
        "3": ["Hoodie", "hoodie", "blue", ["S", "M"], 45],
        "4": ["Belt", "accessory", None, None, 55],
        "6": ["Cap", "cap", "red", None, 15],
    }
    assert (catalog.find([], available=True), catalog.stock(catalog.typed["2"])) == (["2"], 4)
    assert "Material" not in catalog.domain.sayable


def test_magento(read, said):
    catalog = read(MAGENTO)
    assert said(catalog)["H-S"] == "the gray wool Hero Hoodie in size S for 54"
    assert [catalog["H-S"][name] for name in ("product_type", "color", "material")] == ["hoodie", "gray", "wool"]
    assert (list(catalog), catalog.find([], available=True)) == (["H-S", "H-M", "B"], ["H-S"])
    assert "buyer" not in catalog.domain.sayable


def test_google_merchant(read, said):
    catalog = read(GOOGLE.replace("|", "\t"), "feed.tsv")
    assert said(catalog)["A1"] == "the blue Oxford Shirt in size M for £40"
    assert (catalog["A1"]["type"], catalog.find([], available=True)) == ("shirt", ["A1"])


def test_a_google_feed_in_xml_is_the_same(read):
    header, *rows = [line.split("|") for line in GOOGLE.replace("&", "&amp;").splitlines()]
    items = ["".join(f"<g:{name}>{cell}</g:{name}>" for name, cell in zip(header, row, strict=True)) for row in rows]
    body = "".join(f"<item>{item}</item>" for item in items)
    feed = f'<rss xmlns:g="http://base.google.com/ns/1.0"><channel><title>Shop</title>{body}</channel></rss>'
    assert dict(read(feed, "feed.xml")) == dict(read(GOOGLE))


def test_variants_inside_a_json_product(read, said):
    variants = [{"id": 11, "title": "S", "option1": "S", "price": "10.00"}, {"id": 12, "option1": "M", "price": 11}]
    product = {"id": 1, "title": "Plain Tee", "options": [{"name": "Size"}], "variants": variants}
    catalog = read(json.dumps({"products": [product]}), "shop.json")
    assert said(catalog) == {"11": "the Plain Tee in size S for 10", "12": "the Plain Tee in size M for 11"}


@pytest.mark.parametrize("text", [SHOPIFY, NEWER_SHOPIFY, WOOCOMMERCE, MAGENTO, GOOGLE], ids=lambda text: text[:9])
def test_a_written_domain_gives_the_same_items(read, said, cli, tmp_path, text):
    inferred = read(text)
    assert cli("domain", tmp_path / "items.csv", "-o", tmp_path / "shop.yaml").code == 0
    written = read(text, domain=tmp_path / "shop.yaml")
    assert (dict(written), said(written)) == (dict(inferred), said(inferred))


def test_an_option_that_a_domain_file_lacks_is_inferred(read, said, cli, tmp_path):
    read(NEWER_SHOPIFY)
    cli("domain", tmp_path / "items.csv", "-o", tmp_path / "shop.yaml")
    later = NEWER_SHOPIFY + "Sock,sock,,,TRUE,S1,Size,9,4,,,,,\n,sock,,,,S2,,10,4,,,,,\n"
    assert said(read(later, domain=tmp_path / "shop.yaml"))["S2"] == "the Sock in size 10 for 4"


def test_the_domain_command_shows_what_it_made(read, cli, tmp_path):
    read(SHOPIFY)
    shown = " ".join(cli("domain", tmp_path / "items.csv", "-o", tmp_path / "shop.yaml").out.split())
    for words in [
        "5 items from a Shopify export, 2 available",
        "Variant Price money at a first mention",
        "--allow COLUMN) Cost per item,",
        "line 4: it only adds an image",
        "I have the Plain Tee in size S for 20.",
    ]:
        assert words in shown
    (tmp_path / "printed.yaml").write_text(cli("domain", tmp_path / "items.csv").out, encoding="utf-8")
    assert len(read(SHOPIFY, domain=tmp_path / "printed.yaml")) == 5


def test_real_exports_load_untouched(shared_data):
    sizes = {path.name: len(Catalog(path)) for path in (shared_data / "catalogs").iterdir()}
    assert min(sizes.values()) > 10
    assert (sizes["woocommerce.csv"], sizes["magento-variants.csv"], sizes["shopify-apparel.csv"]) == (21, 90, 22)


ODD_CELLS = [
    "",
    " ",
    "0",
    "-1",
    "1.250",
    "parent",
    "id:2",
    "id:1",
    "hood",
    "H",
    "tee",
    "variable",
    "configurable",
    "x" * 1001,
]
ODD_CELLS += [
    "Default Title",
    "Title",
    "price",
    "id",
    "a=b,=",
    "sku=H|sku=H",
    "a > ",
    "(",
    "\\,",
    "|",
    "2027-13-01",
    "İ",
]


@st.composite
def changed_exports(draw):
    text = draw(st.sampled_from([SHOPIFY, NEWER_SHOPIFY, WOOCOMMERCE, MAGENTO, GOOGLE]))
    rows = list(csv.reader(io.StringIO(text), delimiter="|" if text is GOOGLE else ","))
    for _ in range(draw(st.integers(1, 4))):
        row, column = draw(st.sampled_from(rows)), draw(st.sampled_from(range(len(rows[0]))))
        change = draw(st.sampled_from(["cell", "cell", "column", "row"]))
        if change == "cell":
            row[column] = draw(st.sampled_from(ODD_CELLS) | st.sampled_from(draw(st.sampled_from(rows))))
        elif change == "column":
            rows = [each[:column] + each[column + 1 :] for each in rows]
        else:
            rows.insert(draw(st.integers(1, len(rows))), list(row))
    csv.writer(file := io.StringIO()).writerows(rows)
    return file.getvalue()


@settings(max_examples=2 * int(os.environ.get("FUZZ_EXAMPLES", "100")))
@given(changed_exports())
def test_a_changed_export_is_read_or_refused_by_name(tmp_path, text):
    (path := tmp_path / "export.csv").write_bytes(text.encode())
    try:
        catalog = Catalog(path)
    except RefexpError as error:
        assert str(error).startswith(str(path))
        assert len(str(error)) < 1000
    else:
        assert set(catalog.find([], available=True)) <= set(catalog)
        assert all(Conversation(catalog).confirm("{item}", item=item).text for item in catalog)
