format: 1
domain: trips-domain.yaml
attributes:
- {if: ["departure-value = 7:30 pm"], say: [type, departure]}
- {if: ["date-value = march 5, 2027"], say: [type, date]}
- {if: [refundable-value = yes, price-value > 120], say: [type, refundable, price]}
- {say: [type]}
