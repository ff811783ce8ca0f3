id: high_tide
name: { ar: المدّ, en: The Tide }
summary: { ar: يعلو الماء حول الوسط فيبطئك., en: Water rises round the middle and slows you. }
lesson: { ar: الزم الوسط الجاف!, en: Stay in the dry middle! }
triggers:
  - when: { kind: timer, first_s: 2, every_s: 20 }
    then:
      - kind: zone
        area: { at: { x: 0, z: 0 }, radius_m: 4, outside: true, height_m: 0.4 }
        who: hero
        style: water
        colour: "#33bbdd"
        warning_s: 3
        for_s: 8
        speed_factor: 0.5
      - { kind: say, after_s: 3, line: { ar: علا الماء!, en: The water is up! } }
pacing: { opening_calm_s: 6, rest_factor: 1.1 }
look: night
cues: { colour: "#33bbdd", symbol: wave, sound: enter_night }
rewards: [{ reward: gold, amount: 300 }]
