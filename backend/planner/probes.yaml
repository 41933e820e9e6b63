# Each request for a reading carries one probe of each kind among the question's own unknown words.
# Code knows their answers, so it can tell a model that reads from one that only fills in the form.

# Conditions that a ledger will hardly have. The answer is NONE. One that the data does have is passed over.
absent: [左撇子的, 月圆之夜的, 戴眼镜的, 属虎的]

# Roundabout words for a period. The answer is any words for the same days.
periods:
  刚过去的那个月份: 上个月
  今天的前一日: 昨天
  眼下这个年头: 今年
  刚结束的那个星期: 上周
