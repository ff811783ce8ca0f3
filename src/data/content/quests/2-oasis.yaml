- id: road_to_the_oasis
  name:
    ar: الطريق إلى الواحة
    en: The Road to the Oasis
  summary:
    ar: تفقّد عين الماء، ثم ابحث عن نورة.
    en: Look at the spring, then find Noura.
  level: 3
  after: [iron_for_hind]
  giver: captain
  taker: caravaneer
  offer:
    - ar: بئرنا لا تكفينا أسبوعًا. اذهب شمالًا إلى الواحة، وانظر ما حلّ بعينها.
      en: Our well will not last a week. Go north to the oasis, and see what has become of its spring.
  thanks:
    - ar: الماء بخير، أمّا الطريق إليه فلا. جئتَ في وقتك.
      en: The water is well. The road to it is not. You come in good time.
  goals:
    - { kind: reach, place: spring }
  rewards:
    exp: 240
    gold: 330

- id: raiders
  name:
    ar: قطّاع الطريق
    en: Raiders
  summary:
    ar: اضرب معسكرات اللصوص حول الواحة.
    en: Strike the raiders’ camps round the oasis.
  level: 4
  after: [road_to_the_oasis]
  giver: caravaneer
  offer:
    - ar: باعوا أنفسهم لملك الرماد بحفنة ذهب. خذهم معسكرًا معسكرًا، ولا تجمعهم عليك.
      en: They sold themselves to the Ash King for a fistful of gold. Take one camp at a time.
  thanks:
    - ar: رأيتُهم يفرّون حفاة! خذ عمامتي، فالشمس هنا عدوّ آخر.
      en: I saw them run barefoot! Take my turban. The sun is one more enemy here.
  goals:
    - { kind: kill, card: raider, count: 6 }
    - { kind: kill, card: jackal, count: 3 }
  rewards:
    exp: 250
    gold: 390
    items:
      - { item: desert_turban }

- id: stolen_dates
  name:
    ar: التمر المسروق
    en: The Stolen Dates
  summary:
    ar: استردّ أكياس التمر من اللصوص والرماة.
    en: Take the sacks of dates back from the raiders and slingers.
  level: 6
  after: [raiders]
  giver: caravaneer
  offer:
    - ar: نهبوا تمر الموسم كلّه، وأهل المرسى جياع. واحذر رماة المقاليع، فهم لا يخطئون الواقف.
      en: "They took the whole harvest, and the harbour is hungry. Mind the slingers: they never miss one who stands still."
  thanks:
    - ar: ينقص كيسًا أو تمرتين… لن أسأل. هذه قوس أبي، ردّ بها على الرماة.
      en: A date or two short… I will not ask. This was my father’s bow. Answer the slingers with it.
  goals:
    - { kind: collect, item: date_sack, count: 5 }
    - { kind: kill, card: slinger, count: 4 }
  rewards:
    exp: 400
    gold: 510
    items:
      - { item: hunter_bow }

- id: the_caravan
  name:
    ar: القافلة
    en: The Caravan
  summary:
    ar: رافق الجمال حول الواحة سالمة.
    en: See the camels safely round the oasis.
  level: 8
  after: [stolen_dates]
  giver: caravaneer
  offer:
    - ar: حمّلتُ الجمال، وبقي أن تعبر. سيكمنون لنا عند كل منعطف.
      en: The camels are loaded. Now they must cross, and there will be an ambush at every bend.
    - ar: لن تخطو خطوة وأنت بعيد عنها. إنها أعقل منّا.
      en: They will not take a step while you are far. They have more sense than we do.
  thanks:
    - ar: عبرَتْ! فُكّ الحصار عن الواحة.
      en: They are through! The siege of the oasis is broken.
  goals:
    - { kind: survive, set_piece: caravan }
  rewards:
    exp: 570
    gold: 630
    items:
      - { item: leather_coat }
      - { item: small_potion, count: 3 }
  changes:
    - { region: oasis, stage: intact }

- id: venom
  name:
    ar: سمّ في الماء
    en: Venom in the Water
  summary:
    ar: اجمع إبر العقارب، واعثر على وكرها.
    en: Gather scorpion stingers, and find their nest.
  level: 9
  after: [the_caravan]
  giver: caravaneer
  taker: sage
  offer:
    - ar: صار للماء طعم مرّ، والعقارب تكبر كل ليلة. اعثر على وكرها، واحمل إبرها إلى الحكيم إدريس.
      en: The water has turned bitter, and the scorpions grow by the night. Find their nest, and take their stingers to Idris the Sage.
  thanks:
    - ar: على هذه الإبر نقوش! ليست عقارب ضالّة، بل جند لهم أمّ.
      en: There are runes on these! They are no strays. They are soldiers, and they have a mother.
  goals:
    - { kind: collect, item: stinger, count: 4 }
    - { kind: reach, place: scorpion_nest }
  rewards:
    exp: 590
    gold: 690
    items:
      - { item: curved_sabre }

- id: scorpion_queen
  name:
    ar: أمّ العقارب
    en: The Scorpion Queen
  summary:
    ar: افتح باب النقوش شمال الواحة، واهزم أمّ العقارب.
    en: Open the rune gate north of the oasis, and defeat the Scorpion Queen.
  level: 10
  after: [venom]
  giver: sage
  taker: caravaneer
  offer:
    - ar: فككتُ نقوش بابها، وبقي أن تدير فيه مفتاحًا.
      en: I have read the runes of her gate. It only needs a key.
    - ar: درعها يقسو كلما تتابعت ضرباتك. اضرب، ثم أمهلها حتى ينكشف قلبها.
      en: Her shell hardens under blow after blow. Strike, then wait until her core opens.
  thanks:
    - ar: عاد الماء حلوًا! الواحة حرّة، وارفعوا الرايات!
      en: The water is sweet again! The oasis is free. Raise the banners!
  goals:
    - { kind: boss, region: oasis }
  rewards:
    exp: 960
    gold: 750
    jewels: 50
    items:
      - { item: chitin_mail }
  changes:
    - { region: oasis, stage: liberated }
