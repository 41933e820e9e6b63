values_unstored:
  zh: 接报中编号为 0 的姓名、电话或车牌没有保存原值（接报时正在导入数据），不脱敏导出也无法还原。如有需要，请在导入结束后用续报再写一次。
  en: A name, phone or plate numbered 0 in the reports was not stored, as an import was writing, and an unmasked order cannot give it back. If it is needed, send it again in a further report once the import has ended.
