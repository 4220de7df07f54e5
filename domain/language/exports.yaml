# The shapes of shops' exports. Each pattern is a regular expression over a column's name in lower-case words.
#
# has                 columns that mark the shape
# columns             the usual name for what a column holds; with `withholds_the_rest`, no other is ever said
# variants_share, parent_named_in, variants_listed_in
#                     how a variant's row is tied to its product's
# own, imposed        columns that a variant never takes from its product, and those that it always does; it takes any
#                     other that it leaves blank. In a `pooled` one, the word "parent" asks for the product's.
# option_names, packed_attributes, custom_columns
#                     where options and other named values stand; `no_option` is a value that stands for none
# no_items            rows that are no items: those in which each column's cell fits its pattern
# not_a_kind          a column that holds the platform's own product types; it is given the item's noun instead
# flags_in_type       words in that column that become yes-or-no columns, if any row has them
shapes:
  - name: Shopify
    has: [(url )?handle, title|option1 name, option1 value|variant (price|sku)]
    withholds_the_rest: true
    columns:
      title: name
      (custom product )?type: type
      vendor: seller
      (variant )?price: price
      variant inventory qty|inventory (quantity|qty): stock
      google shopping (gender|condition|age group): \1
    variants_share: (url )?handle
    own: variant .+|option\d value|sku|barcodes?|price( .+)?|compare at price( .+)?|cost per item|inventory .+|continue selling .+|weight .+|(product )?image .+
    option_names: option\d name
    no_option: Default( Title)?
    custom_columns: .+ product metafields .+
    ids: (variant )?sku
    no_items:
      - {why: it only adds an image, if: {title: "", option1 value: "", (variant )?price: "", (variant )?sku: ""}}
      - {why: it belongs to no product, if: {(url )?handle: "", title: ""}}

  - name: WooCommerce
    has: [type, name, regular price, parent|in stock|visibility in catalog|attribute 1 name]
    withholds_the_rest: true
    columns:
      (name|sale price|regular price|stock): \1
      brands?: brand
      (weight|length|width|height) (\w+): \1 \2
    parent_named_in: parent
    own: id|type|sku|gtin .+|.*price.*|stock|parent|attribute .+
    imposed: name
    pooled: stock
    option_names: attribute \d+ name
    options_are_lists: true
    no_items:
      - {why: "it is a parent product, and its variations are the items", if: {type: "variable(?!\\w).*"}}
      - {why: it only groups other products, if: {type: grouped.*}}
    not_a_kind: type
    flags_in_type: [downloadable]

  - name: Magento
    has: [sku, product type, attribute set code|configurable variations|product online|additional attributes]
    withholds_the_rest: true
    columns:
      (name|price|special price|color|size|material|manufacturer|brand): \1
      qty: stock
    store_views: store view code
    variants_listed_in: configurable variations
    own: sku|product type|special price.*|qty|url key|additional attributes|configurable .+|.*(backorders|manage stock)
    imposed: name|visibility
    packed_attributes: additional attributes
    no_items:
      - {why: "it is a parent product, and its variations are the items", if: {product type: configurable}}
      - {why: it only groups other products, if: {product type: grouped}}
    not_a_kind: product type

  - name: Google Merchant
    has: [id, title, price, item group id|image link|google product category]
    columns:
      title: name
      product type|google product category|adult|is bundle|size (type|system)|shipping.*|installment|subscription cost|.* date: ""
      product (weight|length|width|height): \1
      multipack: pack size
