# Headers are compared simplified, in lower case, without spaces, punctuation or a closing number.

# A column of people is headed by one of these, alone or before one of name_words.
# A Chinese word may follow a qualifier (违法当事人); an English word stands alone.
people: [当事人, 相对人, 驾驶员, 驾驶人, 司机, 车主, 所有人, 执法人, 执法人员, 办案人, 办案人员, 承办人, 承办人员, 经办人,
  审核人, 审核人员, 审批人, 复核人, 录入人, 录入人员, 填报人, 上报人, 记录人, 检查人, 检查人员, 巡查人, 巡查员, 巡查人员, 处理人,
  值班员, 值班人, 值班人员, 负责人, 责任人, 联系人, 联络人, 举报人, 投诉人, 报案人, 报警人, 通报人, 申请人, 代理人, 代表人,
  法人代表, 违法人, 行为人, 被处罚人, 处罚对象, 违规人, 肇事人, 肇事者, 受害人, 证人, 承运人, 业户, 民警, 员警, 警员,
  party, driver, owner, vehicleowner, officer, inspector, reviewer, offender, violator, defendant, respondent,
  complainant, applicant, witness, victim, person, contactperson, employee, customer]
name_words: [名称, 名字, 名, 信息, name, names, fullname, firstname, lastname]

# A Chinese header ends with one of these. An English one is one of them, alone or after one of the people.
fields:
  name: [姓名, 人名, fullname, firstname, lastname, surname, givenname, familyname, contactname]
  phone: [电话, 手机, 座机, 联系方式, 联络方式, 传真, phone, telephone, tel, mobile, mobilephone, cellphone, fax,
    contactphone, homephone, workphone, contactnumber, contactno]
  identity: [身份证, 身分证, 身份号码, 证件号, 证件号码, 驾驶证号, 驾驶证号码, 驾照号, 驾照号码, 执法证号, 资格证号, 护照号, 护照号码,
    idcard, idnumber, identitycard, identitynumber, nationalid, citizenid, passport, ssn, socialsecuritynumber,
    licensenumber, licencenumber, driverslicensenumber, driverslicencenumber, dlnumber]
  plate: [车牌, 号牌, 牌照, 车号, 车辆牌号, plate, licenseplate, licenceplate, numberplate, vehicleplate, carplate,
    vehicleregistration]
  other: [住址, 住所, 住所地, 家庭地址, 联系地址, 联络地址, 通讯地址, 通信地址, 户籍地址, 送达地址, 邮箱, 电子邮件, 微信号, 银行卡,
    银行账号, 出生日期, 车架号, 车辆识别代号, email, emailaddress, homeaddress, mailingaddress, dateofbirth, dob, vin]
# These may close any of the fields: 车牌号码, Phone No.
number_words: [号码, 字号, 编号, 号, number, num, "no"]
# These are personal only after one of the people: 当事人地址, but not 案发地址.
owned: [地址, address]

# A header that holds one of these is about a fact, not a value: 是否联系当事人, 接打电话.
facts: [是否, 有无, 类型, 类别, 种类, 颜色, 人数, 数量, 接打, 拨打, 使用手机, 遮挡, 污损, 悬挂, 伪造]
# These join the parts of a header: 姓名/名称, 当事人及电话.
joiners: /、或及和与
