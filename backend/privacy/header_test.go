package privacy_test

import (
	"strings"
	"testing"

	"luzheng/backend/privacy"
)

func TestKindOfHeader(t *testing.T) {
	for want, headers := range map[privacy.Kind]string{
		privacy.Name: "当事人,當事人,行政相对人,驾驶员,姓名,姓 名,执法人员,执法人员1,当事人名称,当事人（单位/个人）,姓名/名称,驾驶员\n姓名," +
			"法定代表人,当事人及电话,Driver,Driver Name,driver_name,Driver's Name,Last Name,Officer",
		privacy.Phone:    "联系电话,聯絡電話,手机号码,当事人电话,联系方式,电话2,Phone,Phone No.,Driver Phone,Mobile Number,TEL",
		privacy.Identity: "身份证号,身分證字號,当事人身份证号码,证件号码,驾驶证号,ID Number,Passport No,Driver's License Number",
		privacy.Plate:    "车牌号,車牌號碼,号牌号码,挂车车牌,车号,Plate,License Plate,plate_no",
		privacy.Other:    "家庭住址,当事人地址,电子邮箱,E-mail,Owner Address,VIN",
		"": "当事人类型,当事人（类型）,当事人数,车牌颜色,号牌种类,路线名称,名称,name,road_name,Driver City,Driver State,DL State," +
			"Commercial License,Personal Injury,Template,Hotel,Address,案发地址,是否联系当事人,接打电话,遮挡号牌,执法单位,案件编号," +
			"编号,桩号,死亡人数,证件类型,Plate State,ID,No,",
	} {
		for header := range strings.SplitSeq(headers, ",") {
			if got, ok := privacy.KindOfHeader(header); got != want || ok != (want != "") {
				t.Errorf("%q: got %q, want %q", header, got, want)
			}
		}
	}
}
