CREATE TABLE `langlinks` (
  `ll_from` int(8) unsigned NOT NULL,
  `ll_lang` varbinary(35) NOT NULL,
  `ll_title` varbinary(255) NOT NULL
);
INSERT INTO `langlinks` VALUES
(1,'zh','荷花'),
(2,'zh','茶'),
(3,'zh','水稻'),
(4,'zh','貓'),
(5,'zh','1010年'),
(6,'zh','河流列表');
-- Dump completed
