- id: jackals_at_the_gate
  name:
    ar: بنات آوى على الباب
    en: Jackals at the Gate
  summary:
    ar: اطرد بنات آوى من شمال المرسى.
    en: Drive the jackals from the north of the harbour.
  level: 1
  giver: elder
  offer:
    - ar: أفقتَ أخيرًا! سقطت جزيرة تافي في يد ملك الرماد، ولم يبقَ لنا غير هذا المرسى.
      en: Awake at last! Tavi’s island has fallen to the Ash King, and this harbour is all we have left.
    - ar: وها هي بنات آوى تنهش متاريسنا. أرِها أن فينا من يحمل سيفًا.
      en: Now jackals gnaw at our barricades. Show them that one of us still holds a sword.
  thanks:
    - ar: انظر، انقشع الدخان! أول صباح هادئ منذ شهر.
      en: Look, the smoke is lifting! Our first quiet morning in a month.
  goals:
    - { kind: kill, card: jackal, count: 3 }
  rewards:
    exp: 95
    gold: 210
    items:
      - { item: small_potion, count: 3 }
  changes:
    - { region: harbour, stage: intact }

- id: iron_for_hind
  name:
    ar: حديد لهند
    en: Iron for Hind
  summary:
    ar: اجمع خردة الحديد من أزقّة المرسى.
    en: Gather scrap iron in the harbour’s lanes.
  level: 2
  after: [jackals_at_the_gate]
  giver: smith
  offer:
    - ar: أبهذا النصل الصدئ ستحرّر جزيرة؟ اجمع لي ما خلّفه الحصار من حديد.
      en: You mean to free an island with that rusty thing? Bring me the iron that the siege left lying about.
  thanks:
    - ar: هاك رمحًا يطعن من بعيد، وصدرية تقيك العضّ. جرّبهما من حقيبتك.
      en: Here is a spear that strikes from afar, and a vest against bites. Try them on from your bag.
  goals:
    - { kind: collect, item: scrap_iron, count: 3 }
  rewards:
    exp: 170
    gold: 270
    items:
      - { item: reed_spear }
      - { item: padded_vest }
