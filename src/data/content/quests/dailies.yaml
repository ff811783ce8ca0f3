- id: daily_patrol
  name:
    ar: دورية الواحة
    en: Oasis Patrol
  summary:
    ar: أبعِد بنات آوى واللصوص عن طريق القوافل.
    en: Keep jackals and raiders off the caravan road.
  level: 5
  after: [raiders]
  giver: captain
  offer:
    - ar: الطريق الذي لا يُحرس كل يوم يضيع في يوم.
      en: A road that is not walked every day is lost in one.
  thanks:
    - ar: أحسنت. موعدنا غدًا.
      en: Well done. Until tomorrow.
  goals:
    - { kind: kill, card: jackal, count: 5 }
    - { kind: kill, card: raider, count: 4 }
  rewards:
    exp: 200
    gold: 450
    keys: 1
  daily: true

- id: daily_chitin
  name:
    ar: قشور للدروع
    en: Shells for Armour
  summary:
    ar: اجلب لهند قشور العقارب أو الخنافس.
    en: Bring Hind scorpion or beetle shells.
  level: 10
  after: [venom]
  giver: smith
  offer:
    - ar: القشر أخفّ من الحديد وأرخص، ما دمتَ أنت من يجلبه.
      en: Shell is lighter than iron, and cheaper, as long as you do the fetching.
  thanks:
    - ar: تكفي ليوم. وغدًا أريد مثلها.
      en: Enough for a day. I will want as many tomorrow.
  goals:
    - { kind: collect, item: chitin, count: 3 }
  rewards:
    exp: 390
    gold: 750
    mana_stones: 120
  daily: true

- id: daily_gully
  name:
    ar: رهان الشِّعب
    en: The Gully Wager
  summary:
    ar: اسبق الصخور مرّة أخرى.
    en: Outrun the rocks once more.
  level: 16
  after: [the_rockfall]
  giver: foreman
  offer:
    - ar: يقول الشباب إنها كانت ضربة حظّ. أتُريهم؟
      en: The young ones say that it was luck. Care to show them?
  thanks:
    - ar: هذه المرّة راهنتُ عليك!
      en: This time I bet on you!
  goals:
    - { kind: survive, set_piece: gully_run }
  rewards:
    exp: 760
    gold: 1100
    jewels: 15
  daily: true

- id: daily_vigil
  name:
    ar: سهر على القبور
    en: The Vigil
  summary:
    ar: أرِح من قام من موتى الحصن.
    en: Give rest to the keep’s dead who have risen.
  level: 24
  after: [restless_dead]
  giver: sage
  offer:
    - ar: نقوش الرماد تبهت ببطء، وكل ليلة يقوم بعضهم.
      en: The ash runes fade slowly, and each night a few rise again.
  thanks:
    - ar: ليلة أخرى هادئة.
      en: One more quiet night.
  goals:
    - { kind: kill, card: bone_guard, count: 6 }
    - { kind: kill, card: wraith, count: 2 }
  rewards:
    exp: 1400
    gold: 1600
    keys: 1
    jewels: 10
  daily: true
